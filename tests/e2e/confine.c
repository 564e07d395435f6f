/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Usage: confine FOLDER PROGRAM [ARGUMENT...]
 * Runs a program that can write only in FOLDER and /dev/shm, and can make no Internet socket. It
 * guards against accidents, and needs no privilege or namespace: only Landlock and seccomp. */

#define _GNU_SOURCE

#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#define CHANGES                                                                                    \
  (LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |                                 \
   LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |    \
   LANDLOCK_ACCESS_FS_MAKE_SYM | LANDLOCK_ACCESS_FS_REFER)

static void
allow (long rules, const char *path, __u64 access)
{
  struct landlock_path_beneath_attr rule = { access, open (path, O_PATH | O_CLOEXEC) };

  if (syscall (SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0)
    err (1, "cannot allow %s", path);
}

static void
confine_files (const char *folder)
{
  struct landlock_ruleset_attr handled = { .handled_access_fs = CHANGES };
  long rules = syscall (SYS_landlock_create_ruleset, &handled, sizeof handled, 0);

  if (rules < 0)
    err (1, "there is no Landlock of Linux 5.19 or later");

  allow (rules, folder, CHANGES);
  allow (rules, "/dev/shm", CHANGES);
  allow (rules, "/dev/null", LANDLOCK_ACCESS_FS_WRITE_FILE);
  if (syscall (SYS_landlock_restrict_self, rules, 0) != 0)
    err (1, "cannot confine files");
}

static void
confine_sockets (void)
{
  struct sock_filter steps[] = {
    BPF_STMT (BPF_LD | BPF_W | BPF_ABS, offsetof (struct seccomp_data, nr)),
    BPF_JUMP (BPF_JMP | BPF_JEQ | BPF_K, SYS_socket, 0, 4),
    BPF_STMT (BPF_LD | BPF_W | BPF_ABS, offsetof (struct seccomp_data, args[0])),
    BPF_JUMP (BPF_JMP | BPF_JEQ | BPF_K, AF_UNIX, 2, 0),
    BPF_JUMP (BPF_JMP | BPF_JEQ | BPF_K, AF_NETLINK, 1, 0),
    BPF_STMT (BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EACCES),
    BPF_STMT (BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  };
  struct sock_fprog filter = { sizeof steps / sizeof steps[0], steps };

  if (prctl (PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0)
    err (1, "cannot confine sockets");
}

int
main (int argc, char **argv)
{
  if (argc < 3)
    errx (2, "which folder, and which program?");
  if (prctl (PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0)
    err (1, "cannot give up privileges");

  confine_files (argv[1]);
  confine_sockets ();
  execvp (argv[2], argv + 2);
  err (1, "%s", argv[2]);
}
