/* shortened_for_crc: zlib's CRC-32 of a lexicon would be a tenth of the time that `raon check`
   takes, and carry-less multiplication does nearly all of that work several times as fast. */
#ifndef RAON_FOLD_H
#define RAON_FOLD_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <string.h>

#if defined(__GNUC__) && defined(__x86_64__)
#include <immintrin.h>

enum { LANES = 4, STRIDE = 16 * LANES };

/* Fold `blocks` blocks of STRIDE bytes into one block with the same CRC. A block's contribution to
   the CRC is unchanged if it is multiplied by x^512 modulo the polynomial, and added to the block
   that stands 512 bits later. */
__attribute__((target("pclmul"))) static void fold(const char *data, size_t blocks, char *out)
{
    const __m128i powers = _mm_set_epi64x(0x1C6E41596, 0x154442BD4); /* For each half of a lane. */
    const __m128i start = _mm_cvtsi32_si128(-1); /* CRC-32 inverts a message's first four bytes. */
    __m128i lanes[LANES];
    memcpy(lanes, data, STRIDE);
    lanes[0] = _mm_xor_si128(lanes[0], start);
    for (size_t block = 1; block < blocks; block++)
        for (int i = 0; i < LANES; i++) {
            __m128i next = _mm_loadu_si128((const __m128i *)(data + block * STRIDE) + i);
            __m128i low = _mm_clmulepi64_si128(lanes[i], powers, 0x00);
            __m128i high = _mm_clmulepi64_si128(lanes[i], powers, 0x11);
            lanes[i] = _mm_xor_si128(_mm_xor_si128(low, high), next);
        }
    lanes[0] = _mm_xor_si128(lanes[0], start);
    memcpy(out, lanes, STRIDE);
}

static PyObject *shortened_for_crc(PyObject *self, PyObject *object)
{
    Py_buffer data;
    if (PyObject_GetBuffer(object, &data, PyBUF_SIMPLE) < 0)
        return NULL;
    PyObject *result;
    if (data.len < STRIDE || !__builtin_cpu_supports("pclmul"))
        result = Py_NewRef(object);
    else {
        char shorter[2 * STRIDE];
        Py_ssize_t rest = data.len % STRIDE;
        fold(data.buf, (size_t)data.len / STRIDE, shorter);
        memcpy(shorter + STRIDE, (const char *)data.buf + data.len - rest, (size_t)rest);
        result = PyBytes_FromStringAndSize(shorter, STRIDE + rest);
    }
    PyBuffer_Release(&data);
    return result;
}

#else

static PyObject *shortened_for_crc(PyObject *self, PyObject *object)
{
    return Py_NewRef(object);
}

#endif
#endif
