/* The native methods of CountedRun, which count the instructions between start and stop.
 * With -DCALLGRIND they drive callgrind. Without, they read the processor's counter, and the same file built as a
 * program tells whether there is one. They use neither of JNI's arguments, and so need none of its headers. */
#define NATIVE(name) Java_dev_wordlearn_benchmarks_CountedRun_##name(void)

#ifdef CALLGRIND
#include <valgrind/callgrind.h>

void NATIVE(attach) {}

void NATIVE(start) {
    CALLGRIND_START_INSTRUMENTATION;
    CALLGRIND_ZERO_STATS;
}

/* The count goes to a numbered dump. */
long long NATIVE(stop) {
    CALLGRIND_DUMP_STATS;
    return 0;
}

#ifdef __x86_64__
/* For a maximum or minimum of double vectors, HotSpot emits vmaxpd or vminpd with the W bit set. Processors ignore that
 * bit, but valgrind (3.19 and 3.27 alike) aborts on it. So this wraps the call by which HotSpot publishes new code, and
 * clears the bit in that one form: between registers, and followed by another VEX instruction. */
void I_WRAP_SONAME_FNNAME_ZU(libjvmZdso, _ZN14AbstractICache16invalidate_rangeEPhi)(unsigned char *code, int length) {
    OrigFn publish;
    VALGRIND_GET_ORIG_FN(publish);
    for (unsigned char *at = code; at + 5 < code + length; at++) {
        int isWide = at[0] == 0xC4 && (at[1] & 0x1F) == 1 && (at[2] & 0x83) == 0x81;
        if (isWide && (at[3] == 0x5D || at[3] == 0x5F) && at[4] >= 0xC0 && (at[5] == 0xC4 || at[5] == 0xC5)) at[2] &= 0x7F;
    }
    CALL_FN_v_WW(publish, code, length);
}
#endif

#else
#include <linux/perf_event.h>
#include <sys/syscall.h>
#include <unistd.h>

static int counter = -1;
static long long atStart;

/* A pinned counter that the kernel could not keep on the processor reads as nothing, never as an estimate. */
static long long reading(void) {
    long long count;
    return read(counter, &count, sizeof count) == sizeof count ? count : 0;
}

/* Counts this thread and those that it starts, which leaves out the JVM's compiler and collector. */
void NATIVE(attach) {
    struct perf_event_attr event = {
        .size = sizeof event, .type = PERF_TYPE_HARDWARE, .config = PERF_COUNT_HW_INSTRUCTIONS,
        .pinned = 1, .inherit = 1, .exclude_kernel = 1, .exclude_hv = 1};
    counter = syscall(SYS_perf_event_open, &event, 0, -1, -1, 0);
}

void NATIVE(start) { atStart = reading(); }

long long NATIVE(stop) { return reading() - atStart; }

/* Some virtual machines offer a counter that never moves. */
int main(void) {
    Java_dev_wordlearn_benchmarks_CountedRun_attach();
    long long before = reading();
    for (volatile int turn = 0; turn < 100000; turn++) {}
    return reading() - before < 100000;
}
#endif
