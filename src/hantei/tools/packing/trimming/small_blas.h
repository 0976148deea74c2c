/* The few BLAS routines that NumPy's arrays call, as plain loops, with 64-bit integers.

   small_blas.py adds a line for each function that NumPy wants: one of the macros below, with the
   function's name and its number type. Arguments are those of the CBLAS interface. */

#include <complex.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef int64_t Int;
typedef float S;
typedef double D;
typedef float complex C;
typedef double complex Z;

/* A real factor is passed by value, and a complex one by address. */
#define FACTOR_S S
#define FACTOR_D D
#define FACTOR_C const C *
#define FACTOR_Z const Z *
#define VALUE_S(x) (x)
#define VALUE_D(x) (x)
#define VALUE_C(x) (*(x))
#define VALUE_Z(x) (*(x))

enum { ROW_MAJOR = 101, NOT_TRANSPOSED = 111, UPPER = 121 };

/* Element (i, j) of a matrix after the transposition `trans`. NumPy never asks to conjugate. */
#define AT(a, lead, trans, i, j) \
    a[(order == ROW_MAJOR) == (trans == NOT_TRANSPOSED) ? (i) * lead + (j) : (j) * lead + (i)]

/* With a beta of 0, what the output held is ignored, even NaN. */
#define STORE(T, out, sum) \
    out = VALUE_##T(alpha) * sum + (VALUE_##T(beta) == 0 ? 0 : VALUE_##T(beta) * out)

#define DOT(name, T) \
    T name(Int n, const T *x, Int dx, const T *y, Int dy) { \
        T sum = 0; \
        for (Int i = 0; i < n; i++) sum += x[i * dx] * y[i * dy]; \
        return sum; \
    }

#define COMPLEX_DOT(name, T, of_x) \
    void name(Int n, const T *x, Int dx, const T *y, Int dy, T *sum) { \
        *sum = 0; \
        for (Int i = 0; i < n; i++) *sum += of_x(x[i * dx]) * y[i * dy]; \
    }
#define DOTU_SUB(name, T) COMPLEX_DOT(name, T, )
#define DOTC_SUB(name, T) COMPLEX_DOT(name, T, conj)

#define AXPY(name, T) \
    void name(Int n, FACTOR_##T alpha, const T *x, Int dx, T *y, Int dy) { \
        for (Int i = 0; i < n; i++) y[i * dy] += VALUE_##T(alpha) * x[i * dx]; \
    }

#define GEMV(name, T) \
    void name(int order, int trans, Int m, Int n, FACTOR_##T alpha, const T *a, Int lda, \
              const T *x, Int dx, FACTOR_##T beta, T *y, Int dy) { \
        Int rows = trans == NOT_TRANSPOSED ? m : n, columns = m + n - rows; \
        for (Int i = 0; i < rows; i++) { \
            T sum = 0; \
            for (Int j = 0; j < columns; j++) sum += AT(a, lda, trans, i, j) * x[j * dx]; \
            STORE(T, y[i * dy], sum); \
        } \
    }

#define GEMM(name, T) \
    void name(int order, int trans_a, int trans_b, Int m, Int n, Int k, FACTOR_##T alpha, \
              const T *a, Int lda, const T *b, Int ldb, FACTOR_##T beta, T *c, Int ldc) { \
        for (Int i = 0; i < m; i++) \
            for (Int j = 0; j < n; j++) { \
                T sum = 0; \
                for (Int p = 0; p < k; p++) \
                    sum += AT(a, lda, trans_a, i, p) * AT(b, ldb, trans_b, p, j); \
                STORE(T, AT(c, ldc, NOT_TRANSPOSED, i, j), sum); \
            } \
    }

#define SYRK(name, T) \
    void name(int order, int half, int trans, Int n, Int k, FACTOR_##T alpha, const T *a, \
              Int lda, FACTOR_##T beta, T *c, Int ldc) { \
        for (Int i = 0; i < n; i++) \
            for (Int j = half == UPPER ? i : 0; j < (half == UPPER ? n : i + 1); j++) { \
                T sum = 0; \
                for (Int p = 0; p < k; p++) \
                    sum += AT(a, lda, trans, i, p) * AT(a, lda, trans, j, p); \
                STORE(T, AT(c, ldc, NOT_TRANSPOSED, i, j), sum); \
            } \
    }

#define MISSING(name) \
    void name(void) { \
        fputs("hantei: this game was packed without NumPy's linear algebra. " \
              "Add `import numpy.linalg` to it, and pack it again.\n", stderr); \
        _Exit(2); \
    }
