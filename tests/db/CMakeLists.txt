layon_add_test(db layon_db)
