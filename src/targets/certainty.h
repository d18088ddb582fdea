/* Whether `arch` can answer although some drivers have not: they are slow, sick or unasked. */
#ifndef CLI_CERTAINTY_H
#define CLI_CERTAINTY_H

#include "cli/options.h"

/* Whether a GPU of this vendor is of interest at all. */
bool arch_wants_vendor(const options *o, aqi_vendor vendor);
/* Whether nothing that a driver of this vendor (or of any, for none) could say would change it. */
bool arch_is_certain_without(const options *o, const aq_inventory *inventory, aqi_vendor vendor);
/* A report whose fault leaves the answer open, or NULL. */
const aqi_report *arch_open_fault(const options *o, const aq_inventory *inventory);

#endif
