/* The usual calls of check() and the scoring functions, without a Python frame. Every other call
   goes to the Python function, so errors and unusual arguments are handled in one place.
   contract.py says what this is given. */
#include "../arguments.h"
#include "refusals.h"
#include <structmember.h>

enum { OK, WORD, REASON, TOKENS, DICE, SPLIT, MINIMUM, DETAILS, FIELD_COUNT }; /* As verdict.FIELDS. */
enum { SPARES = 2, LARGEST_NUMBER = 255 };

/* Set once by connect(), and kept for the life of the process. */
static struct {
    PyTypeObject *verdict_type, *lexicon_type;
    PyObject *reasons[ASK_PYTHON], *default_lexicon, *card_for, *no_lexicon;
    PyObject *splits[LEVELS], *numbers[LARGEST_NUMBER + 1];
    Py_ssize_t offsets[FIELD_COUNT];
} python;

/* A card, kept in its lexicon's memo under the topic's name. */
typedef struct {
    PyObject_HEAD
    Card card;
    PyObject *source, *grounds[2]; /* Strict, and lenient. */
    PyObject *spares[SPARES]; /* Verdicts given out earlier; see new_verdict(). */
} KeptCard;

static void kept_card_dealloc(KeptCard *kept)
{
    Py_XDECREF(kept->source);
    Py_XDECREF(kept->grounds[0]);
    Py_XDECREF(kept->grounds[1]);
    for (int i = 0; i < SPARES; i++)
        Py_XDECREF(kept->spares[i]);
    Py_TYPE(kept)->tp_free(kept);
}

static PyTypeObject KeptCardType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "raon.judge._speedups.KeptCard",
    .tp_basicsize = sizeof(KeptCard),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_dealloc = (destructor)kept_card_dealloc,
};

/* One call's terms, and what its verdict keeps of them. Every reference is borrowed. */
typedef struct {
    Terms terms;
    KeptCard *kept; /* NULL if only the letters count. */
    PyObject *dice;
    long already_paid, flat_tokens;
} Call;

/* The readers below return 0 for an argument that Python must read, with an exception only if
   something failed. NULL stands for an argument that was left out. */

static PyObject *shipped_lexicon(void)
{
    static PyObject *shipped;
#ifdef Py_GIL_DISABLED
    PyObject *lexicon = _Py_atomic_load_ptr_acquire(&shipped);
    if (!lexicon && (lexicon = PyObject_CallNoArgs(python.default_lexicon)))
        _Py_atomic_store_ptr_release(&shipped, lexicon);
    return lexicon;
#else
    return shipped ? shipped : (shipped = PyObject_CallNoArgs(python.default_lexicon));
#endif
}

/* Nothing ever leaves a memo, so what it holds can be borrowed on any thread. */
static KeptCard *keep_card(WordSet *lexicon, PyObject *topic)
{
    PyObject *source = PyObject_CallFunctionObjArgs(python.card_for, lexicon, topic, NULL), *first = NULL;
    KeptCard *kept = source && source != Py_None ? (KeptCard *)KeptCardType.tp_alloc(&KeptCardType, 0) : NULL;
    if (kept) {
        kept->source = Py_NewRef(source);
        if ((kept->grounds[0] = PyObject_GetAttrString(source, "strict_grounds"))
            && (kept->grounds[1] = PyObject_GetAttrString(source, "lenient_grounds"))
            && read_card(source, &kept->card) == 0)
            first = PyDict_SetDefault(lexicon->memo, topic, (PyObject *)kept);
    }
    Py_XDECREF(kept);
    Py_XDECREF(source);
    return (KeptCard *)first;
}

static KeptCard *card_of(WordSet *set, PyObject *topic)
{
    if (topic != Py_None && !PyUnicode_CheckExact(topic))
        return NULL;
    KeptCard *kept = (KeptCard *)PyDict_GetItemWithError(set->memo, topic);
    if (!kept && !PyErr_Occurred())
        kept = keep_card(set, topic);
#ifndef Py_GIL_DISABLED
    if (kept) {
        set->last_value = (PyObject *)kept;
        Py_XSETREF(set->last_key, Py_NewRef(topic));
    }
#endif
    return kept;
}

static ALWAYS_INLINE int read_lexicon(PyObject *lexicon, Call *call, WordSet **set)
{
    if (!lexicon || lexicon == Py_None)
        lexicon = shipped_lexicon();
    if (!lexicon || !Py_IS_TYPE(lexicon, python.lexicon_type))
        return 0;
    *set = (WordSet *)lexicon;
    return (call->terms.table = (*set)->table) != NULL;
}

static ALWAYS_INLINE int read_topic(PyObject *topic, WordSet *set, Call *call)
{
    if (!topic)
        topic = Py_None;
    call->kept = topic == set->last_key ? (KeptCard *)set->last_value : card_of(set, topic);
    if (!call->kept)
        return 0;
    call->terms.card = &call->kept->card;
    return 1;
}

static inline int read_flag(PyObject *flag, int usual, int *value)
{
    *value = flag ? flag == Py_True : usual;
    return !flag || flag == Py_True || flag == Py_False;
}

static inline int read_number(PyObject *number, long usual, long *value)
{
    int overflow;
    *value = !number ? usual : PyLong_CheckExact(number) ? PyLong_AsLongAndOverflow(number, &overflow) : -1;
    return 0 <= *value && *value <= LARGEST_NUMBER;
}

static inline int read_split(PyObject *split, int *level)
{
    *level = SPLIT_BASIC;
    while (split && *level >= 0 && split != python.splits[*level])
        --*level;
    return *level >= 0 || (*level = known_level(split)) >= 0;
}

/* A verdict keeps the text, and works out its matched letters from it if they are read. */
static ALWAYS_INLINE int read_dice(PyObject *dice, Call *call)
{
    if (!PyUnicode_CheckExact(dice) || !is_text(dice) || PyUnicode_KIND(dice) != PyUnicode_2BYTE_KIND)
        return 0;
    const Py_UCS2 *faces = PyUnicode_2BYTE_DATA(dice);
    uint64_t mask = 0;
    for (Py_ssize_t i = 0, length = PyUnicode_GET_LENGTH(dice); i < length; i++) {
        uint32_t letter = (uint32_t)faces[i] - FIRST_LETTER;
        if (letter < LETTER_COUNT)
            mask |= (uint64_t)1 << letter;
        else if (faces[i] != ' ' && faces[i] != ',' && faces[i] != '/')
            return 0;
    }
    call->dice = dice;
    return (call->terms.dice = mask) != 0;
}

static inline PyObject **field(PyObject *verdict, int name)
{
    return (PyObject **)((char *)verdict + python.offsets[name]);
}

/* Most verdicts are dropped as soon as they are read. One that only its card still holds is filled
   again, as zip() does with its tuple; two, because a loop's variable holds the last. */
static ALWAYS_INLINE PyObject *new_verdict(KeptCard *kept)
{
#ifndef Py_GIL_DISABLED
    for (int i = 0; kept && i < SPARES; i++)
        if (kept->spares[i] && Py_REFCNT(kept->spares[i]) == 1)
            return Py_NewRef(kept->spares[i]);
#endif
    /* It refers to nothing that can refer to it, so the collector need not follow it. */
    PyObject *verdict = PyObject_GC_New(PyObject, python.verdict_type);
    if (!verdict)
        return NULL;
    for (int name = 0; name < FIELD_COUNT; name++)
        *field(verdict, name) = NULL;
#ifndef Py_GIL_DISABLED
    if (kept) {
        PyObject *oldest = kept->spares[1];
        kept->spares[1] = kept->spares[0];
        kept->spares[0] = Py_NewRef(verdict);
        Py_XDECREF(oldest);
    }
#endif
    return verdict;
}

static inline void put(PyObject *verdict, int name, PyObject *value)
{
    PyObject *old = *field(verdict, name);
    *field(verdict, name) = Py_NewRef(value);
    Py_XDECREF(old);
}

/* For what is nearly always the same from one call to the next. */
static inline void put_again(PyObject *verdict, int name, PyObject *value)
{
    if (*field(verdict, name) != value)
        put(verdict, name, value);
}

/* Return the verdict; or NULL to have Python judge, with an exception only if memory ran out. */
static ALWAYS_INLINE PyObject *judge(PyObject *text, const Call *call)
{
    const Terms *terms = &call->terms;
    Word word;
    uint64_t letters;
    if (!read_word(text, terms->level, &word, &letters))
        return NULL;
    int count = count_bits(letters & terms->dice), refusal = count_refusal(terms, count);
    int needs_lexicon = refusal == ACCEPTED && terms->table;
    if (needs_lexicon) /* Its bucket is seldom in the cache, so all else is done while it comes. */
        prefetch_word(terms->table, &word);
    PyObject *verdict = new_verdict(call->kept);
    if (!verdict)
        return NULL;
    put(verdict, WORD, text);
    put_again(verdict, DICE, call->dice);
    put_again(verdict, SPLIT, python.splits[terms->level]);
    put_again(verdict, MINIMUM, python.numbers[terms->minimum]);
    put_again(verdict, DETAILS, call->kept ? call->kept->grounds[terms->lenient] : python.no_lexicon);
    if (needs_lexicon)
        refusal = lexicon_refusal(terms, &word, look_up(terms->table, &word));
    if (refusal == ASK_PYTHON) {
        Py_DECREF(verdict);
        return NULL;
    }
    long tokens = call->flat_tokens ? call->flat_tokens : count - call->already_paid;
    put(verdict, OK, refusal == ACCEPTED ? Py_True : Py_False);
    put(verdict, REASON, python.reasons[refusal]);
    put(verdict, TOKENS, python.numbers[refusal == ACCEPTED ? tokens : 0]);
    return verdict;
}

/* A function of Python's, and the one here that stands in for it. */
typedef struct {
    Signature signature;
    const char *parameters; /* As inspect.signature() reads them. */
    PyObject *in_python;
} Twin;

enum { CHECK, MOST_JAMO, MOST_WORDS, MOST_DICE, TAKE_CARDS, TWIN_COUNT };

#define SCORING_NAMES "split", "lexicon", "lenient", "vulgar", "overrule"
#define SCORING_OPTIONS "*, split='basic', lexicon=None, overrule=False, lenient=False, vulgar=True"

static Twin twins[TWIN_COUNT] = {
    [CHECK] = {{"check", 1, 3, 9, {"word", "dice", "topic", "minimum", "split", "lexicon", "lenient", "vulgar", "after"}},
               "word, dice=None, topic=None, *, minimum=2, split='basic', lexicon=None, lenient=False, "
               "vulgar=True, after=None"},
    [MOST_JAMO] = {{"most_jamo", 3, 4, 9, {"word", "dice", "topic", "on_card", SCORING_NAMES}},
                   "word, dice, topic, on_card=0, " SCORING_OPTIONS},
    [MOST_WORDS] = {{"most_words", 3, 3, 8, {"word", "dice", "topic", SCORING_NAMES}},
                    "word, dice, topic, " SCORING_OPTIONS},
    [MOST_DICE] = {{"most_dice", 2, 3, 8, {"word", "dice", "to_beat", SCORING_NAMES}},
                   "word, dice, to_beat=0, " SCORING_OPTIONS},
    [TAKE_CARDS] = {{"take_cards", 2, 2, 5, {"card", "dice", "split", "lenient", "vulgar"}},
                    "card, dice, *, split='basic', lenient=False, vulgar=True"},
};

/* Read split, lexicon, lenient and vulgar, which stand in that order, and then the topic. */
static ALWAYS_INLINE int read_options(PyObject *const *options, PyObject *topic, Call *call)
{
    WordSet *set;
    return read_split(options[0], &call->terms.level) && read_lexicon(options[1], call, &set)
           && read_flag(options[2], 0, &call->terms.lenient) && read_flag(options[3], 1, &call->terms.vulgar)
           && read_topic(topic, set, call);
}

static ALWAYS_INLINE int read_scoring(PyObject *dice, PyObject *topic, PyObject *const *options, Call *call)
{
    PyObject *overrule = options[4];
    return (!overrule || overrule == Py_False) && read_dice(dice, call) && read_options(options, topic, call);
}

static inline int has_no_vowel(const Call *call)
{
    return call->terms.dice >> A == 0;
}

/* Turn a function's arguments into terms. The arithmetic is that of scoring.py's *_terms(). */
static ALWAYS_INLINE int read_call(int function, PyObject *const *given, Call *call)
{
    Terms *terms = &call->terms;
    *call = (Call){.terms.minimum = 2, .dice = Py_None};
    switch (function) {
    case CHECK:
        if (!read_number(given[3], 2, &terms->minimum) || (given[8] && given[8] != Py_None))
            return 0;
        if (!given[1] || given[1] == Py_None)
            terms->minimum = 0;
        else if (!read_dice(given[1], call))
            return 0;
        return read_options(given + 4, given[2], call);
    case MOST_JAMO:
        if (!read_number(given[3], 0, &call->already_paid))
            return 0;
        terms->to_reach = call->already_paid;
        return read_scoring(given[1], given[2], given + 4, call) && has_no_vowel(call);
    case MOST_WORDS:
        call->flat_tokens = 1;
        return read_scoring(given[1], given[2], given + 3, call) && has_no_vowel(call);
    case MOST_DICE:
        if (!read_number(given[2], 0, &terms->to_reach))
            return 0;
        terms->minimum = 1;
        terms->to_reach++;
        return read_scoring(given[1], NULL, given + 3, call);
    default:
        call->flat_tokens = 1;
        return read_dice(given[1], call) && read_split(given[2], &terms->level);
    }
}

static ALWAYS_INLINE PyObject *answer(int function, PyObject *const *args, Py_ssize_t nargs, PyObject *keywords)
{
    PyObject *given[MAX_PARAMETERS] = {NULL}, *verdict = NULL;
    Call call;
    if (bind_arguments(&twins[function].signature, args, nargs, keywords, given) < 0)
        return NULL;
    if (read_call(function, given, &call))
        verdict = judge(given[0], &call);
    if (verdict || PyErr_Occurred())
        return verdict;
    return PyObject_Vectorcall(twins[function].in_python, args, (size_t)nargs, keywords);
}

#define STAND_IN(name, function)                                                                     \
    static PyObject *name(PyObject *self, PyObject *const *args, Py_ssize_t nargs, PyObject *keywords) \
    {                                                                                                \
        return answer(function, args, nargs, keywords);                                              \
    }

STAND_IN(check, CHECK)
STAND_IN(most_jamo, MOST_JAMO)
STAND_IN(most_words, MOST_WORDS)
STAND_IN(most_dice, MOST_DICE)
STAND_IN(take_cards, TAKE_CARDS)

static PyMethodDef stand_ins[TWIN_COUNT] = {
    FAST_METHOD(check, NULL), FAST_METHOD(most_jamo, NULL), FAST_METHOD(most_words, NULL),
    FAST_METHOD(most_dice, NULL), FAST_METHOD(take_cards, NULL)};

/* The result takes the function's module and docstring, so it pickles and reads as that does. */
static PyObject *stand_in_for(PyObject *self, PyObject *function)
{
    PyObject *name = PyObject_GetAttrString(function, "__name__"), *result = NULL;
    PyObject *home = name ? PyObject_GetAttrString(function, "__module__") : NULL;
    PyObject *doc = home ? PyObject_GetAttrString(function, "__doc__") : NULL;
    int i = 0;
    while (doc && i < TWIN_COUNT && !(is_text(name) && !PyUnicode_CompareWithASCIIString(name, stand_ins[i].ml_name)))
        i++;
    if (doc && (i == TWIN_COUNT || !python.verdict_type))
        PyErr_Format(PyExc_ValueError, "%R has no twin, or connect() was not called", name);
    else if (doc) {
        PyObject *text = PyUnicode_FromFormat("%U(%s)\n--\n\n%S", name, twins[i].parameters, doc);
        if (text && (stand_ins[i].ml_doc = PyUnicode_AsUTF8(text))) { /* `text` is kept for good. */
            twins[i].in_python = Py_NewRef(function);
            result = PyCFunction_NewEx(&stand_ins[i], NULL, home);
        }
    }
    Py_XDECREF(name);
    Py_XDECREF(home);
    Py_XDECREF(doc);
    return result;
}

/* `self` is the tuple that prepare() made. */
static PyObject *judge_prepared(PyObject *self, PyObject *word)
{
    Call call;
    memcpy(&call, PyBytes_AS_STRING(PyTuple_GET_ITEM(self, 0)), sizeof call);
    PyObject *verdict = judge(word, &call);
    return verdict || PyErr_Occurred() ? verdict : PyObject_CallOneArg(PyTuple_GET_ITEM(self, 1), word);
}

static PyObject *prepare(PyObject *self, PyObject *args)
{
    static PyMethodDef method = {"judge", judge_prepared, METH_O, NULL};
    const Signature *signature = &twins[CHECK].signature;
    PyObject *in_python, *terms, *lexicon, *given[MAX_PARAMETERS] = {NULL}, *result = NULL;
    if (!PyArg_ParseTuple(args, "OOO:prepare", &in_python, &terms, &lexicon))
        return NULL;
    for (int i = 1; i < signature->total && !PyErr_Occurred(); i++)
        given[i] = strcmp(signature->names[i], "lexicon") ? PyObject_GetAttr(terms, signature->interned[i])
                                                          : Py_NewRef(lexicon);
    Call call;
    if (!PyErr_Occurred() && python.verdict_type && read_call(CHECK, given, &call)) {
        PyObject *kept = Py_BuildValue("y#OOO", (char *)&call, (Py_ssize_t)sizeof call, in_python, lexicon, call.dice);
        result = kept ? PyCFunction_New(&method, kept) : NULL;
        Py_XDECREF(kept);
    }
    else if (!PyErr_Occurred())
        result = Py_NewRef(in_python);
    for (int i = 1; i < signature->total; i++)
        Py_XDECREF(given[i]);
    return result;
}

static int read_slots(PyObject *slots)
{
    int fine = PyTuple_Check(slots) && PyTuple_GET_SIZE(slots) == FIELD_COUNT;
    for (int i = 0; fine && i < FIELD_COUNT; i++) {
        PyObject *slot = PyTuple_GET_ITEM(slots, i);
        if ((fine = Py_IS_TYPE(slot, &PyMemberDescr_Type)))
            python.offsets[i] = ((PyMemberDescrObject *)slot)->d_member->offset;
    }
    return fine;
}

static PyObject *connect_to_python(PyObject *self, PyObject *contract)
{
    PyObject *verdict_type, *lexicon_type, *slots, *reasons;
    if (!(verdict_type = PyObject_GetAttrString(contract, "verdict_type"))
        || !(lexicon_type = PyObject_GetAttrString(contract, "lexicon_type"))
        || !(slots = PyObject_GetAttrString(contract, "verdict_slots"))
        || !(reasons = PyObject_GetAttrString(contract, "reasons"))
        || !(python.default_lexicon = PyObject_GetAttrString(contract, "default_lexicon"))
        || !(python.card_for = PyObject_GetAttrString(contract, "card_for"))
        || !(python.no_lexicon = PyObject_GetAttrString(contract, "no_lexicon")))
        return NULL;
    if (!PyType_Check(verdict_type) || !PyType_Check(lexicon_type) || !read_slots(slots)
        || ((PyTypeObject *)verdict_type)->tp_basicsize != sizeof(PyObject) + FIELD_COUNT * sizeof(PyObject *)
        || (size_t)((PyTypeObject *)lexicon_type)->tp_basicsize < sizeof(WordSet)
        || !PyTuple_Check(reasons) || PyTuple_GET_SIZE(reasons) != ASK_PYTHON)
        return PyErr_Format(PyExc_TypeError, "the contract does not match this extension; install raon again");
    for (int i = 0; i < ASK_PYTHON; i++)
        python.reasons[i] = PyTuple_GET_ITEM(reasons, i);
    python.lexicon_type = (PyTypeObject *)lexicon_type;
    python.verdict_type = (PyTypeObject *)verdict_type;
    Py_RETURN_NONE;
}

static PyMethodDef methods[] = {
    {"connect", connect_to_python, METH_O, NULL},
    {"stand_in_for", stand_in_for, METH_O, NULL},
    {"prepare", prepare, METH_VARARGS, NULL},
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
    for (int i = 0; i < TWIN_COUNT; i++)
        if (intern_names(&twins[i].signature) < 0)
            return NULL;
    PyObject *module = PyType_Ready(&KeptCardType) < 0 ? NULL : PyModule_Create(&definition);
#ifdef Py_GIL_DISABLED
    if (module)
        PyUnstable_Module_SetGIL(module, Py_MOD_GIL_NOT_USED);
#endif
    return module;
}
