/* The `graph` that a cell maze's document has in place of tiles. */
#pragma once

#include "formats/document/remake.h"
#include "formats/document/scan.h"
#include "formats/io/load.h"
#include "formats/io/text-sink.h"

/* Writes it as the last member, and ends the document. */
bool mw_json_write_graph (const MwMap *map, MwTextSink *sink, GError **error);

/* The map that the text of @design makes, if the @document shows that very maze. */
MwMap *mw_json_read_graph (MwJson document, const MwStoredDesign *stored, GError **error);
