# There is no POTFILES, so Meson's own -pot and -update-po targets do not apply: use `./run template`.
translations = i18n.gettext('mazewright')[0]
