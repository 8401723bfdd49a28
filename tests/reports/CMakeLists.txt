layon_add_test(reports layon_reports)
