/* Which architectures a build should target, and how a tool spells them. Everything here is pure.
 * diagnose/explain.h puts the remarks into words. */
#ifndef AQI_TARGETS_TARGETS_H
#define AQI_TARGETS_TARGETS_H

#include "catalog/toolchains.h"
#include "query/scope.h"
#include "util/buffer.h"

/* What the user wants to build. */
typedef struct aqi_build {
    const aqi_request *request; /* its selector, `where` and strictness count */
    const aqi_tool *tool;       /* NULL where only the names are wanted */
    uint32_t tool_version;      /* 0 if it was not given */
    aqi_ptx_rule ptx;
    bool is_specific;     /* so NVIDIA's targets get their "a" variants */
    bool takes_every_gpu; /* and not only the accessible ones */
    bool is_for_fleet;    /* whose records may be from a user without access to the GPUs */
    unsigned vendors;     /* 1 << aqi_vendor for each that matters; 0 if all do */
} aqi_build;

/* Each comment names the members of the remark that the kind sets. */
typedef enum aqi_remark_kind {
    /* About a name that the user gave, which is in `text`. */
    AQI_REMARK_NO_SUCH_NAME,
    AQI_REMARK_AMBIGUOUS_NAME,
    AQI_REMARK_TAKEN_FOR_INTEL, /* part: what it would be for AMD */
    AQI_REMARK_NO_IP_VERSION,
    AQI_REMARK_INEXACT_PCI_ID, /* part */
    AQI_REMARK_PCI_ID_OF_NPU,
    AQI_REMARK_UNLISTED_PCI_ID, /* detail, which may be NULL */
    /* About a machine. */
    AQI_REMARK_FAILED_REPORT, /* report */
    AQI_REMARK_SOURCES_NOT_ASKED,
    AQI_REMARK_TARGET_OVERRIDE,
    AQI_REMARK_TARGET_IN_FORCE, /* part */
    AQI_REMARK_TOOLKIT_TOO_NEW, /* text: the version that the driver supports */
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
    AQI_REMARK_NO_OPTION,
    AQI_REMARK_NOT_TOGETHER, /* with the others of its vendor */
    AQI_REMARK_NO_BOUNDS,
    AQI_REMARK_BEFORE_THE_TABLES,
    /* About a target, whose name is in `text` and whose vendor is in `part`. */
    AQI_REMARK_NEEDS_LATER_TOOL,   /* detail: the version */
    AQI_REMARK_NEEDS_EARLIER_TOOL, /* likewise */
    AQI_REMARK_NO_VERSION_TAKES_IT,
    AQI_REMARK_PAST_THE_TABLES,
    AQI_REMARK_NEEDS_GENERIC_OPTION,
    AQI_REMARK_MIXED_SETTING, /* detail: the setting */
    /* About the whole. */
    AQI_REMARK_NO_GPU,
    AQI_REMARK_TOO_MANY,
    AQI_REMARK_LEFT_OUT,       /* text: the members of families */
    AQI_REMARK_NO_SUCH_CHOICE, /* detail: what the tool cannot say */
    AQI_REMARK_NOTE            /* detail */
} aqi_remark_kind;

/* Something that the user should be told. It is valid as long as its inventory. */
typedef struct aqi_remark {
    aqi_remark_kind kind;
    const aqi_device *device;
    const aqi_report *report;
    aqi_part part;
    const char *detail;
    char text[AQI_SENTENCE_SIZE / 2];
} aqi_remark;

/* Why a target is wanted. The earlier a value, the harder the target is to leave out. */
typedef enum aqi_standing {
    AQI_ASKED_FOR,
    AQI_IN_RETIRED_FAMILY, /* of which the tool's newest version has no member */
    AQI_IN_FAMILY
} aqi_standing;

typedef struct aqi_target {
    aqi_part part;    /* for a generic target, its first member */
    aqi_name generic; /* the family of AMD's generic target, or "" */
    aqi_ptx ptx;
    aqi_standing standing;
} aqi_target;

typedef AQI_ARRAY(aqi_target) aqi_target_array;

/* {0} is empty. One can gather the targets of several machines. */
typedef struct aqi_targets {
    aqi_target_array each; /* sorted, and without two that a build could not tell apart */
    AQI_ARRAY(aqi_remark) remarks;
} aqi_targets;

/* targets.c */
void aqi_targets_add(aqi_targets *targets, const aqi_target *target);
void aqi_targets_add_part(aqi_targets *targets, const aqi_part *part);
void aqi_targets_remove(aqi_targets *targets, const aqi_part *part);
bool aqi_targets_have(const aqi_targets *targets, const aqi_part *part);
aqi_name aqi_target_name(const aqi_target *target); /* in full, and without its variant */
/* Adds the remark, and gives back `result`. */
aqi_result aqi_targets_remark(aqi_targets *targets, aqi_result result, aqi_remark remark);
bool aqi_targets_out_of_memory(const aqi_targets *targets);
void aqi_targets_free(aqi_targets *targets);

/* names.c. A name is an architecture, a product, a family, an IP version or a PCI id. */
/* Adds what each of the names stands for to `list`, in their order. */
aqi_result aqi_resolve_names(const aqi_build *build, const char *names, aqi_target_array *list,
                             aqi_targets *for_remarks);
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

/* gpus.c. What AMD's runtime loads code for, on that GPU. It is unnamed if nothing tells. */
aqi_part aqi_target_in_force(const aqi_device *gpu, const aqi_pair *override);

/* certainty.c: whether the targets are known although some drivers are slow, sick or unasked. */
bool aqi_build_wants_vendor(const aqi_build *build, aqi_vendor vendor);
/* Whether this vendor's drivers could add nothing. AQI_NO_VENDOR stands for every vendor. */
bool aqi_targets_are_certain(const aqi_build *build, const aqi_inventory *inventory,
                             aqi_vendor vendor);
/* A failed report that leaves the targets in doubt, or NULL. */
const aqi_report *aqi_find_open_fault(const aqi_build *build, const aqi_inventory *inventory);
/* For an inventory in which the sources that are still awaited have timed out. */
bool aqi_targets_are_settled(const aqi_build *build, const aqi_inventory *so_far);

/* bounds.c */
const aqi_toolchain *aqi_toolchain_for(const aqi_build *build, aqi_vendor vendor); /* or NULL */
bool aqi_tool_has_retired(const aqi_build *build, const aqi_part *part);
/* The option without which that version of the tool refuses the target, or "". */
const char *aqi_option_for_target(const aqi_build *build, const aqi_target *target);
/* Refuses or leaves out the targets that the tool lacks. A target may be replaced by its name in
 * that version of the tool. */
aqi_result aqi_fit_targets_to_tool(const aqi_build *build, aqi_targets *targets);

/* choices.c: the variants and the PTX that the user chose. */
aqi_result aqi_choose_variants(const aqi_build *build, aqi_targets *targets);
aqi_result aqi_choose_ptx(const aqi_build *build, aqi_targets *targets);

/* spell.c */
bool aqi_tool_has_option(const aqi_build *build, const aqi_target *target);
const aqi_tool *aqi_tool_named(const char *name); /* NULL if there is none */
bool aqi_build_can_target(const aqi_build *build, aqi_vendor vendor);
bool aqi_build_obeys_selector(const aqi_build *build);
bool aqi_tool_needs_stepping(const aqi_tool *tool);
void aqi_name_targets(const aqi_targets *targets, const char *separator, aqi_buffer *out);
/* Writes the flags for the build's tool, or without one the names, a line each. */
aqi_result aqi_spell_targets(const aqi_build *build, aqi_targets *targets, aqi_buffer *out);

#endif
