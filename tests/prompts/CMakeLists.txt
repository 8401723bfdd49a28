layon_add_test(prompts layon_core)
