/* Names as people type them: with slips, as products, or as other tools print them. */
#ifndef AQI_CATALOG_TYPED_NAMES_H
#define AQI_CATALOG_TYPED_NAMES_H

#include "catalog/tools.h"
#include "util/suggest.h"

typedef enum aqi_meaning { AQI_MEANS_NOTHING, AQI_MEANS_ONE, AQI_MEANS_SEVERAL } aqi_meaning;

/* As aqi_part_parse, but it refuses a number that is likelier a slip than a part newer than the
 * tables. */
bool aqi_typed_part_parse(const char *text, aqi_part *part);
/* A compute capability: 8.6, 9.0a+PTX, 90-real, compute_90. A number with nothing before or after
 * it counts only where the caller knows that one is meant. */
bool aqi_capability_parse(const char *text, bool takes_bare_number, aqi_part *part, aqi_ptx *ptx);
/* gfx11-generic or gfx9-generic:xnack-. The part is its first member, with the settings. */
bool aqi_generic_target_parse(const char *text, aqi_name *family, aqi_part *part);
aqi_name aqi_generic_target_name(const char *family);
aqi_meaning aqi_product_parse(const char *text, aqi_part *part);
/* The target that HSA_OVERRIDE_GFX_VERSION means by a text such as 10.3.0; or AQ_ARCH_UNKNOWN. */
aq_arch aqi_target_of_override(const char *value);
/* Any of the names that stand for one architecture. */
aqi_meaning aqi_architecture_parse(const char *text, aqi_part *part);
/* The same, but false with the problem unless there is exactly one meaning. */
bool aqi_one_architecture_parse(const char *text, aqi_part *part, aqi_sentence *problem);

const aqi_row *aqi_first_in_family(const char *word); /* NULL if it is no family or vendor */
void aqi_suggest_architectures(aqi_suggestion *suggestion);
aqi_sentence aqi_no_such_architecture(const char *word);
aqi_sentence aqi_meanings_of(const char *text); /* for a name that has several */

#endif
