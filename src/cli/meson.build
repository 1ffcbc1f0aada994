cli_main = files('main.c')
cli_dep = formats_dep
