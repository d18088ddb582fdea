/* Each GPU has its own device node, so one cause gives as many messages as there are GPUs. */
#include "diagnose/reasons.h"

aqi_sentence aqi_replace_node(const char *message, const char *node, const char *replacement)
{
    const char *found = node && *node ? strstr(message, node) : NULL;
    if (!found)
        return aqi_say("%s", message);
    return aqi_say("%.*s%s%s", (int)(found - message), message, replacement, found + strlen(node));
}

aqi_sentence aqi_with_more_nodes(const char *message, const char *node, size_t more)
{
    if (!node || !more)
        return aqi_say("%s", message);
    return aqi_replace_node(message, node, aqi_say("%s and %zu more", node, more).text);
}
