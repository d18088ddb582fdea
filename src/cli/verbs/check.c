#include "cli/verbs/verbs.h"
#include "query/requirement.h"

typedef struct question {
    const options *options;
    expression expression;
} question;

static outcome answer(const question *q, const aq_inventory *inventory, const char *prefix)
{
    const options *o = q->options;
    scope s;
    if (!requirement_scope(o, inventory, q->expression.named_types, prefix, &s))
        return (outcome){EXIT_USAGE, {""}};
    outcome result = requirement_outcome(&s, &q->expression, o->count ? o->count : 1);
    outcome strict = strict_outcome(o, inventory);
    scope_free(&s);
    return strict.status == EXIT_TRUE || result.status == EXIT_FAULT ? result : strict;
}

static patience is_settled(const void *context, const aq_inventory *so_far)
{
    int status = answer(context, so_far, NULL).status;
    return status == EXIT_FAULT || status == EXIT_CANNOT_TELL ? KEEP_WAITING : STOP_WAITING;
}

static int check_machines(const question *q)
{
    machines m;
    int status = EXIT_TRUE;
    machines_open(&m, q->options,
                  (probe_plan){.held_back = requirement_holds_back(q->options, &q->expression),
                               .is_settled = is_settled,
                               .context = q});
    while (machines_next(&m)) {
        aqi_sentence prefix = machine_prefix(&m);
        outcome result = answer(q, m.inventory, prefix.text);
        if (*result.why.text)
            complain("%s%s", prefix.text, result.why.text);
        if (m.is_fleet && result.status != EXIT_TRUE)
            print_line("%s", m.name);
        status = worse_status(status, result.status);
    }
    return machines_close(&m, status);
}

int verb_check(const options *o)
{
    question q = {.options = o};
    if (o->argument_count != 1) {
        complain("check takes one expression; quote it, as in: archquery check 'arch >= sm_80'");
        return EXIT_USAGE;
    }
    if (!parse_or_complain("expression", o->arguments[0], &q.expression))
        return EXIT_USAGE;
    int status = o->syntax_only ? EXIT_TRUE : check_machines(&q);
    expression_free(&q.expression);
    return status;
}
