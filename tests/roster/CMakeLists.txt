layon_add_test(roster layon_roster layon_decoding layon::zip)
