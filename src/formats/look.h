/* The part of a look that is kept with a map: the options in MW_LOOK_OPTIONS. The theme and the
 * overlays belong to whoever is looking, and nothing here reads or changes them.
 *
 * Its text is the same in a document, a PNG, a book, a draft and the settings. It names what is off
 * its default as the tool's flags do: "walls=thin,rounding=60,start-picture=🐭".
 */
#pragma once

#include "formats/format.h"

/* Block walls, and nothing else. It has no theme. */
#define MW_PLAIN_LOOK ((MwLook){ .thickness = MW_USUAL_THICKNESS })

int mw_look_get (const MwLook *look, MwOption option);
void mw_look_set (MwLook *look, MwOption option, int value);

void mw_look_take (MwLook *look, const MwLook *from);
bool mw_look_equal (const MwLook *a, const MwLook *b);

/* Empty for the plain look. The caller frees it. */
char *mw_look_to_string (const MwLook *look);

/* Changes @look only if all is well. A picture may name a file only if there is a @folder to look
 * in. @given, which may be NULL, gets the MW_OPTION_BITs that the text names. */
bool mw_look_parse (const char *text, const char *folder, MwLook *look, guint *given,
                    GError **error);

/* The same for the value of one option of any kind. */
bool mw_option_parse (MwOption option, const char *text, const char *folder, int *value,
                      GError **error);

/* The look that @export asks for, as a file keeps it. */
MwLook mw_export_kept_look (const MwExport *export);

/* Gives @export as much of @look as @format can show of @map. A document takes it all, and needs no
 * @map. */
void mw_export_take_look (const MwFormat *format, const MwMap *map, const MwLook *look,
                          MwExport *export);
