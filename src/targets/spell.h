/* Architectures as a build tool spells them, by the forms of tables/tools.yaml. */
#ifndef CLI_SPELL_H
#define CLI_SPELL_H

#include "catalog/tools.h"
#include "targets/keys.h"

bool tool_targets(const aqi_tool *tool, aqi_vendor vendor);
/* Whether an Intel part's stepping can change the spelling. */
bool tool_needs_stepping(const aqi_tool *tool);
/* Prints one line and gives 0, or complains and gives an exit status. The parts are sorted, and
 * the tool targets each. */
int spell_parts(const aqi_tool *tool, uint32_t version, const part_list *parts);

#endif
