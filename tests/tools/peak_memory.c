/* Runs a program and prints its own peak memory in KiB. wait4 would count its children's too. */
#include "base/files.h"

#include <signal.h>
#include <stdio.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    const pid_t child = argc > 1 ? fork() : -1;
    if (child == 0) {
        ptrace(PTRACE_TRACEME, 0, NULL, NULL);
        execv(argv[1], argv + 1);
        return 1;
    }
    int status = 0;
    waitpid(child, &status, 0);
    ptrace(PTRACE_SETOPTIONS, child, NULL, PTRACE_O_TRACEEXIT);
    for (int signal = 0;
         ptrace(PTRACE_CONT, child, NULL, signal) == 0 && waitpid(child, &status, 0) == child;) {
        if (status >> 16 == PTRACE_EVENT_EXIT) {
            g_autoptr(Pool) pool = pool_new();
            const char *facts = file_text(pool, pool_printf(pool, "/proc/%d/status", (int)child));
            printf("%s\n", text_or(text_capture(pool, facts, "^VmHWM:\\s*(\\d+)"), "0"));
        }
        signal = WIFSTOPPED(status) && WSTOPSIG(status) != SIGTRAP ? WSTOPSIG(status) : 0;
    }
    return child > 0 && WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}
