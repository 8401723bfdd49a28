layon_add_test(core layon_core)
