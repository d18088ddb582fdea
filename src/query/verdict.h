/* A verdict is the answer to a request, with its cause. diagnose/explain.h puts it into words. */
#ifndef AQI_QUERY_VERDICT_H
#define AQI_QUERY_VERDICT_H

#include "query/scope.h"

/* Each comment names the members of the verdict that the cause sets. */
typedef enum aqi_cause {
    AQI_NO_CAUSE,
    /* With NO. */
    AQI_CAUSE_NO_MATCH,
    AQI_CAUSE_TOO_FEW_MATCHES,
    AQI_CAUSE_MATCH_IS_UNUSABLE, /* device */
    AQI_CAUSE_MIXED_OUTLOOKS,    /* enough devices match, but too few share one outlook */
    AQI_CAUSE_STRICT,            /* there is no usable GPU at all */
    /* With UNKNOWN, or with FAULT if the view's driver failed a query. */
    AQI_CAUSE_UNDECIDED_VIEW, /* view, expression */
    /* With FAULT. */
    AQI_CAUSE_FAILED_REPORT,    /* report */
    AQI_CAUSE_DENIED_DEVICE,    /* device */
    AQI_CAUSE_OMITTED_DEVICE,   /* device, runtime */
    AQI_CAUSE_ALLOTTED_IS_GONE, /* key */
    /* With AMBIGUOUS. */
    AQI_CAUSE_VIEWS_DISAGREE /* view, other_view */
} aqi_cause;

/* An outlook is what a request says of one view. */
typedef enum aqi_outlook { AQI_UNFIT, AQI_UNDECIDED, AQI_SHOULD_PASS, AQI_SHOULD_FAIL } aqi_outlook;

typedef struct aqi_verdict {
    aqi_result result;
    aqi_cause cause;
    size_t matches; /* the devices that certainly meet the requirement */
    /* For a test that should run: its outlook. `view` is then the first view that has it, or NULL
     * if the test needs no device. */
    aqi_outlook outlook;
    const aqi_sighting *view, *other_view;
    const aqi_device *device;
    const aqi_report *report;
    const aqi_source *runtime;
    const aqi_expression *expression;
    aqi_id_text key;
} aqi_verdict;

/* requirement.c: whether enough usable devices meet the requirement, as `check` asks. */
aqi_verdict aqi_check(const aqi_scope *scope);
/* outlook.c: whether to run a test, and whether it should then fail, as `run` asks. */
aqi_verdict aqi_judge_test(const aqi_scope *scope);
/* For a test that should run but cannot be kept from any GPU: one that it may end up on, and that
 * has another outlook; or NULL. */
const aqi_device *aqi_find_rival(const aqi_scope *scope, const aqi_verdict *verdict);
bool aqi_test_needs_a_device(const aqi_request *request); /* or else it also runs without one */

/* What the files of this folder share. */
size_t aqi_devices_needed(const aqi_request *request);
aq_truth aqi_view_meets(const aqi_scope *scope, const aqi_sighting *view);
aq_truth aqi_unseen_meets(const aqi_scope *scope, const aqi_expression *expression,
                          const aqi_subject *unseen);
aqi_verdict aqi_judge_requirement(const aqi_scope *scope); /* without --strict */
aqi_verdict aqi_judge_strictness(const aqi_scope *scope);
aqi_verdict aqi_undecided_verdict(const aqi_expression *expression, const aqi_sighting *view);
aqi_outlook aqi_outlook_of_view(const aqi_scope *scope, const aqi_sighting *view);
aqi_outlook aqi_outlook_of_unseen(const aqi_scope *scope, const aqi_subject *unseen);

/* ruling_out.c */
bool aqi_kernel_rules_out(const aqi_scope *scope, const aqi_expression *expression);

/* faults.c */
/* Whether a fault or a permission may be hiding a device that satisfies the expression. */
bool aqi_find_hiding_fault(const aqi_scope *scope, const aqi_expression *expression,
                           aqi_verdict *fault);
/* How a runtime that was asked may have lost devices. */
aqi_loss aqi_runtime_loss(const aqi_inventory *inventory, const aqi_report *report);

#endif
