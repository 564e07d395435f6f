/* SPDX-License-Identifier: GPL-3.0-or-later */

/* For the flags of an interface, which POSIX does not have. */
#define _DEFAULT_SOURCE

#include "mg-race-address.h"

#include <glib/gi18n.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

typedef enum
{
  PROMISE_HARDWARE,
  PROMISE_OTHER, /* bridges of containers and virtual machines, tunnels */
  PROMISE_NONE,
} Promise;

static Promise
rate_interface (const struct ifaddrs *interface)
{
  if (interface->ifa_addr == NULL || interface->ifa_addr->sa_family != AF_INET ||
      (interface->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
    return PROMISE_NONE;

  /* Linux names Ethernet and Wi-Fi devices en…, eth… and wl… */
  return g_regex_match_simple ("^(en|eth|wl)", interface->ifa_name, 0, 0) ? PROMISE_HARDWARE
                                                                          : PROMISE_OTHER;
}

char *
mg_race_address_spell (GSocketAddress *address)
{
  return g_inet_address_to_string (
      g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (address)));
}

static char *
spell_interface (const struct ifaddrs *interface)
{
  g_autoptr (GSocketAddress) address =
      g_socket_address_new_from_native (interface->ifa_addr, sizeof (struct sockaddr_in));

  return mg_race_address_spell (address);
}

GStrv
mg_race_address_list (void)
{
  const char *chosen = g_getenv (MG_RACE_ADDRESS_VARIABLE);
  GPtrArray *addresses = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  struct ifaddrs *interfaces;

  if (chosen != NULL && *chosen != '\0')
    {
      g_ptr_array_add (addresses, g_utf8_make_valid (chosen, -1));
    }
  else if (getifaddrs (&interfaces) == 0)
    {
      for (Promise promise = PROMISE_HARDWARE; promise < PROMISE_NONE; promise++)
        for (const struct ifaddrs *each = interfaces; each != NULL; each = each->ifa_next)
          if (rate_interface (each) == promise)
            g_ptr_array_add (addresses, spell_interface (each));
      freeifaddrs (interfaces);
    }

  if (addresses->len == 0)
    g_ptr_array_add (addresses, g_strdup ("127.0.0.1"));

  return (GStrv) g_ptr_array_free (addresses, FALSE);
}

GSocketAddress *
mg_race_address_parse (const char *text, GError **error)
{
  g_autoptr (GSocketConnectable) parsed = g_network_address_parse (text, 0, NULL);
  g_autoptr (GInetAddress) address = NULL;

  if (parsed != NULL)
    address = g_inet_address_new_from_string (
        g_network_address_get_hostname (G_NETWORK_ADDRESS (parsed)));

  /* "Any address" could be listened on, but nobody could be invited to it. */
  if (address == NULL || g_inet_address_get_is_any (address))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   _ ("“%s” is not an address of this computer."), text);
      return NULL;
    }

  return g_inet_socket_address_new (address,
                                    g_network_address_get_port (G_NETWORK_ADDRESS (parsed)));
}
