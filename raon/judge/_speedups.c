/* The usual calls of check() and the scoring functions, without a Python frame. Every other call
   goes to the Python function, so errors and unusual arguments are handled in one place.
   This file knows no function's signature and no mode's numbers: contract.py hands them over. */
#include "calls.h"
#include "cleaning.h"
#include <structmember.h>

/* Return a verdict with every field set but `ok`, `reason` and `tokens`; or NULL with an
   exception. */
static ALWAYS_INLINE PyObject *start_verdict(PyObject *text, PyObject *dice, const Call *call)
{
    PyObject *verdict = new_verdict(call->kept);
    if (verdict) {
        put(verdict, WORD, text);
        put_again(verdict, DICE, dice);
        put_again(verdict, SPLIT, python.splits[call->terms.level]);
        put_again(verdict, MINIMUM, python.numbers[call->terms.minimum]);
        put_again(verdict, DETAILS, call->kept ? call->kept->grounds : python.no_lexicon);
        put_again(verdict, AFTER, call->after);
    }
    return verdict;
}

/* `reason` is None for a word that is accepted, and earns `tokens`. */
static ALWAYS_INLINE PyObject *finish_verdict(PyObject *verdict, PyObject *reason, long tokens)
{
    put(verdict, OK, reason == Py_None ? Py_True : Py_False);
    put(verdict, REASON, reason);
    put(verdict, TOKENS, python.numbers[reason == Py_None ? tokens : 0]);
    return verdict;
}

/* Return the verdict, or NULL with an exception. */
static ALWAYS_INLINE PyObject *judge_clean(PyObject *text, const Word *word, uint64_t letters, const Call *call)
{
    const Terms *terms = &call->terms;
    int count = count_bits(letters & terms->dice), refusal = letters_refusal(terms, word->syllables[0], count);
    int needs_lexicon = refusal == ACCEPTED && terms->table;
    /* The word's hash bucket is seldom in the CPU cache, so start fetching it now, and fill in the
       verdict while it arrives. */
    if (needs_lexicon)
        prefetch_word(terms->table, word);
    PyObject *verdict = start_verdict(text, call->dice, call);
    if (!verdict)
        return NULL;
    if (needs_lexicon)
        refusal = lexicon_refusal(terms, word, look_up(terms->table, word));
    long tokens = call->flat_tokens >= 0 ? call->flat_tokens : count - call->already_paid;
    if (refusal != ASK_PYTHON)
        return finish_verdict(verdict, python.reasons[refusal], tokens);
    PyObject *reason = PyObject_CallOneArg(call->kept->second_look, text);
    if (reason)
        finish_verdict(verdict, reason, tokens);
    else
        Py_CLEAR(verdict);
    Py_XDECREF(reason);
    return verdict;
}

/* Refuse text that is syllables and loose letters, as the slip 고양ㅇ is. Cleaning would not change
   such text. Return NULL for any other. */
static PyObject *refuse_loose_letters(PyObject *text, const Call *call)
{
    Py_ssize_t length = PyUnicode_GET_LENGTH(text);
    for (Py_ssize_t i = 0; i < length; i++) {
        Py_UCS4 c = PyUnicode_2BYTE_DATA(text)[i];
        if (i == MAX_WORD || !(is_syllable(c) || c - FIRST_LETTER < LETTER_COUNT))
            return NULL;
    }
    PyObject *verdict = start_verdict(text, Py_None, call);
    return verdict ? finish_verdict(verdict, python.reasons[NOT_HANGUL], 0) : NULL;
}

static PyObject *judge_unclean(PyObject *text, const Call *call)
{
    Py_UCS2 syllables[MAX_WORD];
    Word word;
    uint64_t letters;
    if (!PyUnicode_CheckExact(text) || !is_text(text) || PyUnicode_KIND(text) != PyUnicode_2BYTE_KIND)
        return NULL;
    size_t length = clean_syllables(PyUnicode_2BYTE_DATA(text), (size_t)PyUnicode_GET_LENGTH(text), syllables);
    if (!read_syllables(syllables, length, call->terms.level, &word, &letters))
        return refuse_loose_letters(text, call);
    PyObject *cleaned = copy_of_buffer(syllables, (Py_ssize_t)length);
    PyObject *verdict = cleaned ? judge_clean(cleaned, &word, letters, call) : NULL;
    Py_XDECREF(cleaned);
    return verdict;
}

/* Return the verdict; or NULL to have Python judge, with an exception only if something failed. */
static ALWAYS_INLINE PyObject *judge(PyObject *text, const Call *call)
{
    Word word;
    uint64_t letters;
    if (read_word(text, call->terms.level, &word, &letters))
        return judge_clean(text, &word, letters, call);
    return judge_unclean(text, call);
}

/* What C needs to answer the calls of one Python judging function. It is stored as the state of a
   small module, which becomes the `self` of the C function, because pickle saves a C function by
   name only if its `self` is a module. */
enum { MOST_PARAMETERS = 32 };
typedef struct {
    PyObject *source; /* The contract.StandIn. It holds the objects below, and is never released. */
    PyObject *in_python;
    PyMethodDef method;
    Arithmetic arithmetic;
    Call defaults;
    int count, positional;
    uint32_t required; /* A bit for each parameter that has no default. */
    struct {
        PyObject *name, *default_value;
        int argument;
    } parameters[MOST_PARAMETERS];
} StandIn;

static struct PyModuleDef stand_in_definition = {PyModuleDef_HEAD_INIT, "raon.judge.stand_in", NULL, sizeof(StandIn)};

/* Return the position of the parameter that a keyword names, or -1. */
static inline int parameter_named(const StandIn *function, PyObject *keyword)
{
    for (int i = 0; i < function->count; i++) /* A keyword written in a call is interned, as these are. */
        if (function->parameters[i].name == keyword)
            return i;
    for (int i = 0; PyUnicode_CheckExact(keyword) && i < function->count; i++)
        if (PyUnicode_Compare(function->parameters[i].name, keyword) == 0)
            return i;
    return -1;
}

/* Return 0 for a call that Python must answer, with an exception only if something failed. */
static ALWAYS_INLINE int read_call(const StandIn *function, PyObject *const *args, Py_ssize_t nargs,
                                   PyObject *keywords, Call *call)
{
    Py_ssize_t total = nargs + (keywords ? PyTuple_GET_SIZE(keywords) : 0);
    uint32_t given = 0;
    if (nargs > function->positional)
        return 0;
    *call = function->defaults;
    for (Py_ssize_t i = 0; i < total; i++) {
        int at = i < nargs ? (int)i : parameter_named(function, PyTuple_GET_ITEM(keywords, i - nargs));
        if (at < 0 || given >> at & 1)
            return 0;
        given |= (uint32_t)1 << at;
        if (args[i] != function->parameters[at].default_value
            && !read_argument(function->parameters[at].argument, args[i], call))
            return 0;
    }
    return !(function->required & ~given) && finish_call(&function->arithmetic, call);
}

static PyObject *answer(PyObject *self, PyObject *const *args, Py_ssize_t nargs, PyObject *keywords)
{
    const StandIn *function = PyModule_GetState(self);
    Call call;
    PyObject *verdict = read_call(function, args, nargs, keywords, &call) ? judge(call.word, &call) : NULL;
    if (verdict || PyErr_Occurred())
        return verdict;
    return PyObject_Vectorcall(function->in_python, args, (size_t)nargs, keywords);
}

static int argument_named(PyObject *name)
{
    int argument = 0;
    while (argument < ARG_UNKNOWN && PyUnicode_CompareWithASCIIString(name, ARGUMENT_NAMES[argument]))
        argument++;
    return argument;
}

/* Read one contract.Parameter. Return 0, or -1 with an exception. */
static int read_parameter(PyObject *parameter, StandIn *function)
{
    int at = function->count++, is_required = (int)number_field(parameter, "is_required");
    PyObject *name = typed_field(parameter, "name", &PyUnicode_Type);
    PyObject *role = typed_field(parameter, "role", &PyUnicode_Type);
    PyObject *default_value = field_of(parameter, "default");
    if (!default_value)
        return -1;
    int argument = argument_named(role);
    function->parameters[at].name = name;
    function->parameters[at].argument = argument;
    function->parameters[at].default_value = is_required ? NULL : default_value;
    function->required |= (uint32_t)is_required << at;
    if (is_required || argument == ARG_UNKNOWN || read_argument(argument, default_value, &function->defaults))
        return 0;
    PyErr_Format(PyExc_ValueError, "C cannot read the default of %R", name);
    return -1;
}

/* Read a contract.Arithmetic. Return 0, or -1 with an exception. */
static int read_arithmetic(PyObject *source, StandIn *function)
{
    Arithmetic *mode = &function->arithmetic;
    long minimum = function->defaults.terms.minimum = number_field(source, "minimum");
    mode->outbid_by = number_field(source, "outbid_by");
    mode->tokens_per_word = number_field(source, "tokens_per_word");
    mode->needs_dice = (int)number_field(source, "needs_dice");
    mode->counts_vowels = (int)number_field(source, "counts_vowels");
    mode->tops_up = (int)number_field(source, "tops_up");
    mode->looks_up = (int)number_field(source, "looks_up");
    if (!PyErr_Occurred() && (Py_MIN(minimum, mode->outbid_by) < 0
                              || Py_MAX(Py_MAX(minimum, mode->outbid_by), mode->tokens_per_word) > LARGEST_NUMBER))
        PyErr_Format(PyExc_ValueError, "a mode's numbers must be from 0 to %d", LARGEST_NUMBER);
    return PyErr_Occurred() ? -1 : 0;
}

static int read_stand_in(PyObject *source, StandIn *function)
{
    function->defaults = (Call){.word = Py_None, .dice = Py_None, .topic = Py_None, .after = Py_None, .lexicon = Py_None};
    function->in_python = field_of(source, "function");
    function->positional = (int)number_field(source, "positional");
    PyObject *name = typed_field(source, "name", &PyUnicode_Type);
    PyObject *doc = typed_field(source, "doc", &PyUnicode_Type);
    PyObject *parameters = typed_field(source, "parameters", &PyTuple_Type);
    PyObject *arithmetic = field_of(source, "arithmetic");
    if (!arithmetic || read_arithmetic(arithmetic, function) < 0)
        return -1;
    Py_ssize_t count = PyTuple_GET_SIZE(parameters);
    if (!python.contract || count > MOST_PARAMETERS || function->positional > count) {
        PyErr_SetString(PyExc_ValueError, "connect() was not called, or there are too many parameters");
        return -1;
    }
    for (Py_ssize_t i = 0; i < count; i++)
        if (read_parameter(PyTuple_GET_ITEM(parameters, i), function) < 0)
            return -1;
    function->method = (PyMethodDef){PyUnicode_AsUTF8(name), (PyCFunction)(void (*)(void))answer,
                                     METH_FASTCALL | METH_KEYWORDS, PyUnicode_AsUTF8(doc)};
    if (PyErr_Occurred())
        return -1;
    function->source = Py_NewRef(source);
    return 0;
}

static PyObject *stand_in_for(PyObject *self, PyObject *source)
{
    PyObject *module = field_of(source, "module");
    PyObject *holder = module ? PyModule_Create(&stand_in_definition) : NULL;
    StandIn *function = holder ? PyModule_GetState(holder) : NULL;
    if (function && read_stand_in(source, function) == 0)
        return PyCFunction_NewEx(&function->method, holder, module); /* `holder` is kept for good. */
    Py_XDECREF(holder);
    return NULL;
}

/* `self` is the tuple that prepare() made: the Call as bytes, the Python function to fall back on,
   and the objects that the Call borrows. */
static PyObject *judge_prepared(PyObject *self, PyObject *word)
{
    Call call;
    memcpy(&call, PyBytes_AS_STRING(PyTuple_GET_ITEM(self, 0)), sizeof call);
    PyObject *verdict = judge(word, &call);
    return verdict || PyErr_Occurred() ? verdict : PyObject_CallOneArg(PyTuple_GET_ITEM(self, 1), word);
}

/* prepare(in_python, stand_in, /, **arguments): read the arguments once, for many words. */
static PyObject *prepare(PyObject *self, PyObject *const *args, Py_ssize_t nargs, PyObject *keywords)
{
    static PyMethodDef method = {"judge", judge_prepared, METH_O, NULL};
    if (nargs != 2 || !PyCFunction_Check(args[1])
        || PyCFunction_GetFunction(args[1]) != (PyCFunction)(void (*)(void))answer)
        return PyErr_Format(PyExc_TypeError, "prepare() takes a function and the result of stand_in_for()");
    Call call;
    /* The second argument takes the place of the word, which is not known yet. */
    if (!read_call(PyModule_GetState(PyCFunction_GetSelf(args[1])), args + 1, 1, keywords, &call))
        return PyErr_Occurred() ? NULL : Py_NewRef(args[0]);
    PyObject *kept = Py_BuildValue("y#OOOO", (char *)&call, (Py_ssize_t)sizeof call, args[0], call.lexicon,
                                   call.dice, call.after);
    PyObject *result = kept ? PyCFunction_New(&method, kept) : NULL;
    Py_XDECREF(kept);
    return result;
}

/* Return the table that clues.h reads, given a dict of the clues of each piece of text. */
static PyObject *clue_table(PyObject *self, PyObject *clues)
{
    if (!PyDict_Check(clues))
        return PyErr_Format(PyExc_TypeError, "the clues must be a dict");
    PyObject *table = PyBytes_FromStringAndSize(NULL, CLUE_BYTES), *text, *bits;
    uint8_t *bytes = table ? memset(PyBytes_AS_STRING(table), 0, CLUE_BYTES) : NULL;
    Word piece;
    long clue;
    for (Py_ssize_t at = 0; table && PyDict_Next(clues, &at, &text, &bits);)
        if (read_word(text, 0, &piece, NULL) && read_number(bits, &clue)) {
            bytes[clue_place(&piece, 0)] |= (uint8_t)clue;
            bytes[clue_place(&piece, 1)] |= (uint8_t)clue;
        }
    return table;
}

static PyObject *has_clues(PyObject *self, PyObject *const *args, Py_ssize_t nargs)
{
    Word word;
    if (nargs != 3 || !python.contract || !Py_IS_TYPE(args[0], python.table_type) || !PyBytes_Check(args[1])
        || PyBytes_GET_SIZE(args[1]) != CLUE_BYTES)
        return PyErr_Format(PyExc_TypeError, "has_clues() takes a word table, a clue table and a word");
    const uint8_t *clues = (const uint8_t *)PyBytes_AS_STRING(args[1]);
    return PyBool_FromLong(read_word(args[2], 0, &word, NULL)
                           && may_have_reading((WordTable *)args[0], clues, &word, 1, 1));
}

/* Find where each of a verdict's slots lies. Return 0 unless it has exactly the expected ones. */
static int find_slots(PyTypeObject *verdict_type)
{
    static const char *const names[FIELD_COUNT] = {
        [OK] = "ok", [WORD] = "word", [REASON] = "reason", [TOKENS] = "tokens", [DICE] = "_dice",
        [SPLIT] = "_split", [MINIMUM] = "_minimum", [DETAILS] = "_details", [AFTER] = "_after"};
    int found = 0;
    PyTypeObject *fields = PyType_GetSlot(verdict_type, Py_tp_base);
    for (PyMemberDef *slot = fields ? PyType_GetSlot(fields, Py_tp_members) : NULL; slot && slot->name; slot++)
        for (int i = 0; i < FIELD_COUNT; i++)
            if (strcmp(slot->name, names[i]) == 0) {
                python.offsets[i] = slot->offset;
                found++;
            }
    return found == FIELD_COUNT && verdict_type->tp_basicsize == sizeof(PyObject) + FIELD_COUNT * sizeof(PyObject *);
}

static int find_reasons(PyObject *reasons)
{
    static const char *const names[ASK_PYTHON] = {
        [NOT_HANGUL] = "not_hangul",
        [TOO_FEW_JAMO] = "too_few_jamo", [NO_LINK] = "no_link", [NOT_HIGHER] = "not_higher", [VULGAR] = "vulgar",
        [NOT_A_WORD] = "not_a_word", [TOO_RARE] = "too_rare", [OFF_TOPIC] = "off_topic",
        [TOPIC_UNKNOWN] = "topic_unknown"};
    python.reasons[ACCEPTED] = Py_None;
    for (int i = ACCEPTED + 1; i < ASK_PYTHON; i++)
        if (!(python.reasons[i] = PyDict_GetItemString(reasons, names[i])))
            return 0;
    return 1;
}

static int read_initial_changes(PyObject *pairs)
{
    Word syllables;
    if (!read_word(pairs, 0, &syllables, NULL))
        return 0;
    for (size_t i = 0; i + 1 < syllables.length; i += 2)
        python.at_the_start[(syllables.syllables[i] - FIRST_SYLLABLE) / FINAL_COUNT] = syllables.syllables[i + 1];
    return 1;
}

static PyObject *connect_to_python(PyObject *self, PyObject *contract)
{
    if (python.contract)
        return PyErr_Format(PyExc_RuntimeError, "this extension serves one copy of raon, and is connected already");
    python.default_lexicon = field_of(contract, "default_lexicon");
    python.card_for = field_of(contract, "card_for");
    python.no_lexicon = field_of(contract, "no_lexicon");
    python.verdict_type = (PyTypeObject *)typed_field(contract, "verdict_type", &PyType_Type);
    python.lexicon_type = (PyTypeObject *)typed_field(contract, "lexicon_type", &PyType_Type);
    python.table_type = (PyTypeObject *)typed_field(contract, "table_type", &PyType_Type);
    PyObject *reasons = typed_field(contract, "reasons", &PyDict_Type);
    PyObject *initial_changes = field_of(contract, "initial_changes");
    if (!initial_changes)
        return NULL;
    if (!find_slots(python.verdict_type) || !find_reasons(reasons) || !read_initial_changes(initial_changes)
        || (size_t)python.lexicon_type->tp_basicsize < sizeof(WordSet)
        || (size_t)python.table_type->tp_basicsize != sizeof(WordTable))
        return PyErr_Format(PyExc_TypeError, "the contract does not match this extension; install raon again");
    python.contract = Py_NewRef(contract);
    Py_RETURN_NONE;
}

static PyMethodDef methods[] = {
    {"connect", connect_to_python, METH_O, NULL},
    {"stand_in_for", stand_in_for, METH_O, NULL},
    {"prepare", (PyCFunction)(void (*)(void))prepare, METH_FASTCALL | METH_KEYWORDS, NULL},
    {"has_clues", (PyCFunction)(void (*)(void))has_clues, METH_FASTCALL, NULL},
    {"clue_table", clue_table, METH_O, NULL},
    {NULL}};

static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, "raon.judge._speedups", NULL, -1, methods};

PyMODINIT_FUNC PyInit__speedups(void)
{
    static const char *const splits[LEVELS] = {"none", "keys", "basic"};
    fill_masks();
    for (int i = 0; i < LEVELS; i++)
        if (!(python.splits[i] = PyUnicode_InternFromString(splits[i])))
            return NULL;
    for (int i = 0; i <= LARGEST_NUMBER; i++)
        if (!(python.numbers[i] = PyLong_FromLong(i)))
            return NULL;
    if (!(python.shipped = PyDict_New()))
        return NULL;
    PyObject *module = PyType_Ready(&KeptCardType) < 0 ? NULL : PyModule_Create(&definition);
#ifdef Py_GIL_DISABLED
    if (module)
        PyUnstable_Module_SetGIL(module, Py_MOD_GIL_NOT_USED);
#endif
    return module;
}
