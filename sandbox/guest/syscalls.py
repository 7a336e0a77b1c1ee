"""Installs a seccomp allow-list: the code may compute, use its files and talk to the host.

Whichever sandbox holds the process, it can open no network socket, start no program, signal no
process and change no file's mode, owner or times. Landlock alone would leave TCP Fast Open, UDP
and chmod open.
"""

import ctypes
import errno
import os
import struct

# name:x86_64:aarch64, as in the kernel's unistd.h.
_ALLOWED = """
read:0:63 write:1:64 readv:19:65 writev:20:66 pread64:17:67 pwrite64:18:68 open:2: openat:257:56
close:3:57 lseek:8:62 stat:4: lstat:6: fstat:5:80 newfstatat:262:79 statx:332:291 access:21:
faccessat:269:48 faccessat2:439:439 readlink:89: readlinkat:267:78 getdents64:217:61
getcwd:79:17 chdir:80:49 mkdir:83: mkdirat:258:34 rmdir:84: unlink:87: unlinkat:263:35
rename:82: renameat:264:38 renameat2:316:276 ftruncate:77:46 fsync:74:82 fdatasync:75:83
dup:32:23 dup2:33: dup3:292:24 pipe:22: pipe2:293:59 socketpair:53:199 recvfrom:45:207
recvmsg:47:212 shutdown:48:210 getsockname:51:204 getpeername:52:205 getsockopt:55:209 poll:7:
ppoll:271:73 select:23: pselect6:270:72 epoll_create1:291:20 epoll_ctl:233:21 epoll_wait:232:
epoll_pwait:281:22 mmap:9:222 munmap:11:215 mremap:25:216 mprotect:10:226 madvise:28:233
brk:12:214 futex:202:98 set_robust_list:273:99 rseq:334:293 sched_yield:24:124
sched_getaffinity:204:123 rt_sigaction:13:134 rt_sigprocmask:14:135 rt_sigreturn:15:139
sigaltstack:131:132 restart_syscall:219:128 alarm:37: setitimer:38:103 getitimer:36:102
pause:34: nanosleep:35:101 clock_nanosleep:230:115 clock_gettime:228:113 clock_getres:229:114
gettimeofday:96:169 time:201: times:100:153 getrusage:98:165 getrandom:318:278 getpid:39:172
gettid:186:178 getuid:102:174 geteuid:107:175 getgid:104:176 getegid:108:177 uname:63:160
exit:60:93 exit_group:231:94
"""
_ARCHITECTURES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}
_CLONE, _SENDTO, _FCNTL, _IOCTL = (56, 220), (44, 206), (72, 25), (16, 29)
_CLONE3 = 435
_CLONE_THREAD = 0x10000
_DUPLICATE_FLAGS_AND_LOCKS = (0, 1, 2, 3, 4, 5, 6, 7, 1030)
_BLOCKING_AND_INHERITANCE = (0x5421, 0x5450, 0x5451)

_LOAD, _IF_EQUAL, _IF_BITS, _RETURN = 0x20, 0x15, 0x45, 0x06
_ALLOW, _ERROR = 0x7FFF0000, 0x00050000
_NUMBER, _ARCHITECTURE, _ARGUMENTS = 0, 4, 16
_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 22, 38
_SECCOMP_MODE_FILTER = 2


def die_with_parent() -> None:
    _prctl(_PR_SET_PDEATHSIG, 9)


def restrict() -> None:
    steps = _program(*_ARCHITECTURES[os.uname().machine])
    code = ctypes.create_string_buffer(b"".join(steps))
    program = ctypes.create_string_buffer(struct.pack("HP", len(steps), ctypes.addressof(code)))
    _prctl(_PR_SET_NO_NEW_PRIVS, 1)
    _prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.addressof(program))


def _program(column: int, architecture: int) -> list[bytes]:
    allow, refuse = _step(_RETURN, _ALLOW), _step(_RETURN, _ERROR | errno.EPERM)

    def when(number: int, *steps: bytes) -> list[bytes]:
        return [_step(_IF_EQUAL, number, otherwise=len(steps)), *steps]

    def only_with(number: int, argument: int, test: int, values: tuple[int, ...]) -> list[bytes]:
        checks = (step for value in values for step in (_step(test, value, otherwise=1), allow))
        return when(number, _step(_LOAD, _ARGUMENTS + 8 * argument), *checks, refuse)

    numbers = filter(None, (entry.split(":")[1 + column] for entry in _ALLOWED.split()))
    return [
        _step(_LOAD, _ARCHITECTURE),
        _step(_IF_EQUAL, architecture, then=1),
        refuse,
        _step(_LOAD, _NUMBER),
        *(step for number in numbers for step in when(int(number), allow)),
        # A filter cannot see the flags of clone3. This answer makes libc use clone.
        *when(_CLONE3, _step(_RETURN, _ERROR | errno.ENOSYS)),
        *only_with(_CLONE[column], 0, _IF_BITS, (_CLONE_THREAD,)),
        *only_with(_SENDTO[column], 5, _IF_EQUAL, (0,)),  # no address
        *only_with(_FCNTL[column], 1, _IF_EQUAL, _DUPLICATE_FLAGS_AND_LOCKS),
        *only_with(_IOCTL[column], 1, _IF_EQUAL, _BLOCKING_AND_INHERITANCE),
        refuse,
    ]


def _step(operation: int, value: int, then: int = 0, otherwise: int = 0) -> bytes:
    return struct.pack("HBBI", operation, then, otherwise, value)


def _prctl(*arguments: int) -> None:
    padded = map(ctypes.c_ulong, (*arguments, 0, 0, 0)[:5])
    if ctypes.CDLL(None, use_errno=True).prctl(*padded):
        raise OSError(ctypes.get_errno(), f"prctl {arguments[0]} failed")
