/* Which architectures a build should target, and how a tool spells them. Everything here is pure.
 * diagnose/explain.h puts the remarks into words. */
#ifndef AQI_TARGETS_TARGETS_H
#define AQI_TARGETS_TARGETS_H

#include "query/scope.h"
#include "util/buffer.h"

/* What the user wants to build. */
typedef struct aqi_build {
    const aqi_request *request; /* its selector, `where` and strictness count */
    const aqi_tool *tool;       /* NULL where only the names are wanted */
    uint32_t tool_version;      /* 0 if it was not given */
    bool takes_every_gpu;       /* and not only the accessible ones */
    bool is_for_fleet;          /* whose records may be from a user without access to the GPUs */
    unsigned vendors;           /* 1 << aqi_vendor for each that matters; 0 if all do */
} aqi_build;

/* Each comment names the members of the remark that the kind sets. */
typedef enum aqi_remark_kind {
    /* About a name that the user gave, which is in `text`. */
    AQI_REMARK_NO_SUCH_NAME,
    AQI_REMARK_NO_IP_VERSION,
    AQI_REMARK_INEXACT_PCI_ID, /* part */
    AQI_REMARK_PCI_ID_OF_NPU,
    AQI_REMARK_UNLISTED_PCI_ID, /* detail, which may be NULL */
    /* About a machine. */
    AQI_REMARK_FAILED_REPORT, /* report */
    AQI_REMARK_SOURCES_NOT_ASKED,
    AQI_REMARK_TARGET_OVERRIDE,
    /* About a `device`. */
    AQI_REMARK_UNNAMED,
    AQI_REMARK_MAY_MATCH,
    AQI_REMARK_MAY_BE_ACCESSIBLE,
    AQI_REMARK_OTHER_VENDOR,
    AQI_REMARK_NOT_SELECTED,
    AQI_REMARK_NOT_ACCESSIBLE,
    AQI_REMARK_OBSOLETE,
    /* About a `part`. */
    AQI_REMARK_PART_MAY_MATCH,
    AQI_REMARK_WRONG_TOOL_VERSION,
    AQI_REMARK_NO_OPTION,
    /* About the whole. */
    AQI_REMARK_NO_GPU,
    AQI_REMARK_TOO_MANY,
    AQI_REMARK_NOTE /* detail */
} aqi_remark_kind;

/* Something that the user should be told. It is valid as long as its inventory. */
typedef struct aqi_remark {
    aqi_remark_kind kind;
    const aqi_device *device;
    const aqi_report *report;
    aqi_part part;
    const char *detail;
    char text[2 * AQI_NAME_SIZE];
} aqi_remark;

/* {0} is empty. One can gather the parts of several machines. */
typedef struct aqi_targets {
    AQI_ARRAY(aqi_part) parts; /* sorted, and without two that a build could not tell apart */
    AQI_ARRAY(aqi_remark) remarks;
} aqi_targets;

/* targets.c */
void aqi_targets_add(aqi_targets *targets, const aqi_part *part);
bool aqi_targets_have(const aqi_targets *targets, const aqi_part *part);
/* Adds the remark, and gives back `result`. */
aqi_result aqi_targets_remark(aqi_targets *targets, aqi_result result, aqi_remark remark);
bool aqi_targets_out_of_memory(const aqi_targets *targets);
void aqi_targets_free(aqi_targets *targets);

/* names.c. A name is an architecture, a family, an IP version or a PCI id. */
#define AQI_NAME_SEPARATORS ",;" AQI_BLANKS
typedef AQI_ARRAY(aqi_part) aqi_parts;
/* Adds what each of the names stands for to `parts`, in their order. */
aqi_result aqi_resolve_names(const char *names, aqi_parts *parts, aqi_targets *for_remarks);
aqi_result aqi_add_named_targets(const aqi_build *build, const char *names, aqi_targets *targets);

/* machine.c. The scope must obey the selector variable if the tool does. */
aqi_result aqi_add_machine_targets(const aqi_build *build, const aqi_scope *scope,
                                   aqi_targets *targets);
aq_truth aqi_build_wants_device(const aqi_build *build, const aqi_scope *scope,
                                const aqi_device *device);
/* YES, or a remark on a source that failed or was not asked, and that could change the targets. */
aqi_result aqi_remark_on_missing_facts(const aqi_build *build, const aqi_inventory *inventory,
                                       aqi_targets *targets);
/* For a machine of a fleet: adds a remark on each GPU that is left out only for lack of access. It
 * gives FAULT if the machine shows no GPU and a source failed. */
aqi_result aqi_remark_on_fleet_member(const aqi_build *build, const aqi_scope *scope,
                                      aqi_targets *targets);
/* Adds remarks on why one machine gave no target. It gives FAULT if a source failed. */
aqi_result aqi_remark_on_empty_machine(const aqi_build *build, const aqi_scope *scope,
                                       aqi_targets *targets);

/* certainty.c: whether the targets are known although some drivers are slow, sick or unasked. */
bool aqi_build_wants_vendor(const aqi_build *build, aqi_vendor vendor);
/* Whether this vendor's drivers could add nothing. AQI_NO_VENDOR stands for every vendor. */
bool aqi_targets_are_certain(const aqi_build *build, const aqi_inventory *inventory,
                             aqi_vendor vendor);
/* A failed report that leaves the targets in doubt, or NULL. */
const aqi_report *aqi_find_open_fault(const aqi_build *build, const aqi_inventory *inventory);
/* For an inventory in which the sources that are still awaited have timed out. */
bool aqi_targets_are_settled(const aqi_build *build, const aqi_inventory *so_far);

/* spell.c */
const aqi_tool *aqi_tool_named(const char *name); /* NULL if there is none */
bool aqi_build_can_target(const aqi_build *build, aqi_vendor vendor);
bool aqi_build_obeys_selector(const aqi_build *build);
bool aqi_tool_needs_stepping(const aqi_tool *tool);
void aqi_name_targets(const aqi_targets *targets, const char *separator, aqi_buffer *out);
/* Writes the flags for the build's tool, or without one the names, a line each. A part may be
 * replaced by its name in that version of the tool. */
aqi_result aqi_spell_targets(const aqi_build *build, aqi_targets *targets, aqi_buffer *out);

#endif
