/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Written by build-aux/cut-campaign. Do not edit. */

#include "mg-campaign-index.h"

#include <glib/gi18n.h>

/* clang-format off */
static const MgIndexLevel chapter_1[] = {
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Little Heart"), "lessons/little-heart.mosaic",
    "501cc47ea68a854fa8f10c614cde21f4", MG_GRADE_EASY, 5, 5, 3,
    N_ ("Move each piece from the tray to its place on the board.") },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Little Boat"), "lessons/little-boat.mosaic",
    "4c33d0bf11d1171cf28fa764410eaf48", MG_GRADE_EASY, 5, 6, 3,
    N_ ("Turn a piece with a click, a tap or the buttons under the tray.") },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Sunrise"), "lessons/sunrise.mosaic",
    "fd33e2f15ad7a1a82555781f2e629ec6", MG_GRADE_EASY, 4, 4, 4,
    N_ ("Cover each clue on the board with a tile of the same glaze.") },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Little House"), "lessons/little-house.mosaic",
    "8218a8559332335c3a775e1fbf2c7345", MG_GRADE_EASY, 4, 4, 4,
    N_ ("Square pieces fit only in the slots that appear while you hold one.") },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Apple Tree"), "lessons/apple-tree.mosaic",
    "e32f3e77f177b0309384ebbfcf5aa4f2", MG_GRADE_EASY, 5, 5, 6,
    N_ ("Start with a clue that only one piece can cover, and work outwards.") },
};

static const MgIndexLevel chapter_2[] = {
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Fir Tree"), "pictures/fir-tree.mosaic",
    "4175a6d325e56a3caddb5ca8b1bc1b31", MG_GRADE_EASY, 6, 6, 7 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Bead"), "ornaments/bead.mosaic",
    "4f86a4e6b4dcc89fd8a8edd864ae3707", MG_GRADE_EASY, 6, 6, 7 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Doorway"), "ornaments/doorway.mosaic",
    "4806c3cf17288bd2efd26c622cf12e53", MG_GRADE_EASY, 6, 6, 7 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Ribbons"), "ornaments/ribbons.mosaic",
    "3e6af374c16dccf16e0be57b0f868551", MG_GRADE_EASY, 6, 6, 8 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Mushroom"), "pictures/mushroom.mosaic",
    "2fc636cb891261980270cc4b40b8da7a", MG_GRADE_EASY, 6, 6, 8 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("House"), "pictures/house.mosaic",
    "e986f8694497d698c642c2b541996494", MG_GRADE_EASY, 6, 6, 8 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Sailing Boat"), "pictures/sailing-boat.mosaic",
    "cf343b05e728dd041aca63e3fe695762", MG_GRADE_EASY, 6, 6, 8 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Crescent Moon"), "pictures/crescent-moon.mosaic",
    "52852c872a97256941872945761eceaf", MG_GRADE_EASY, 6, 6, 8 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Smile"), "pictures/smile.mosaic",
    "8e1697673477514033e88692e7873950", MG_GRADE_EASY, 6, 6, 8 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Key"), "pictures/key.mosaic",
    "a6ffd2eca4b522d6b7e9af4a11c37528", MG_GRADE_EASY, 7, 5, 8 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Musical Note"), "pictures/musical-note.mosaic",
    "42c8491b6d3503711a52dd89d7ef057c", MG_GRADE_EASY, 6, 7, 8 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Arrowheads"), "ornaments/arrowheads.mosaic",
    "08f514d55a4bbeb5e68c23454cb7e55a", MG_GRADE_EASY, 6, 6, 8 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Heart"), "pictures/heart.mosaic",
    "7d8d585644431f16b0944855c7154f81", MG_GRADE_EASY, 7, 6, 9 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Crown"), "pictures/crown.mosaic",
    "b919c1ad27f113eae91a0fff040532e1", MG_GRADE_EASY, 7, 6, 9 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Padlock"), "pictures/padlock.mosaic",
    "115520960fd75b90874c5908cc4a4963", MG_GRADE_EASY, 6, 6, 9 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Star"), "pictures/star.mosaic",
    "1ca9d416ef1ed64e74e8e1c169401265", MG_GRADE_EASY, 7, 7, 10 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Umbrella"), "pictures/umbrella.mosaic",
    "fbcf95777915630dfebadc354089da3c", MG_GRADE_EASY, 7, 7, 11 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Ghost"), "pictures/ghost.mosaic",
    "47ed0f9a2a8b2797a4d4f90a9e406798", MG_GRADE_EASY, 7, 7, 11 },
};

static const MgIndexLevel chapter_3[] = {
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Locket"), "ornaments/locket.mosaic",
    "b73b5fcc216a77dff9c5fcf8df80ce82", MG_GRADE_EASY, 6, 6, 9 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Curl"), "ornaments/curl.mosaic",
    "622444b809417a4ebef80b68a31f61ac", MG_GRADE_EASY, 6, 6, 7 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Small Rug"), "ornaments/small-rug.mosaic",
    "22b50c7d664a7e5d51b0ae7f8ade213a", MG_GRADE_EASY, 6, 6, 7 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Sapphire"), "ornaments/sapphire.mosaic",
    "09b250b3540ef07992f6e11fe1e41cc0", MG_GRADE_MEDIUM, 6, 6, 6 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Oak Door"), "ornaments/oak-door.mosaic",
    "8d7798367ee8aa24249345c1ed112b1a", MG_GRADE_MEDIUM, 6, 6, 6 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Amethyst"), "ornaments/amethyst.mosaic",
    "d89de31b9c1e49f4e823a851e20aa28d", MG_GRADE_MEDIUM, 6, 6, 7 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Patchwork"), "ornaments/patchwork.mosaic",
    "ec0e2895dfa2c89d24a02d75c03f0f6d", MG_GRADE_MEDIUM, 6, 6, 8 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Bobbin"), "ornaments/bobbin.mosaic",
    "e1a31d211e64873bc1bbff07a7e95f0b", MG_GRADE_MEDIUM, 6, 6, 7 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Compass Rose"), "ornaments/compass-rose.mosaic",
    "d702167de8bb2832bbb0d2474736787a", MG_GRADE_MEDIUM, 6, 6, 7 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Shield"), "ornaments/shield.mosaic",
    "1e82ba9dbc9f51b7f37107f08163b3c7", MG_GRADE_MEDIUM, 6, 6, 7 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Pennant"), "ornaments/pennant.mosaic",
    "b986f0150e3e9f5c88c91d6953d5bb4e", MG_GRADE_MEDIUM, 6, 6, 7 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Kiln"), "ornaments/kiln.mosaic",
    "8a01167c50f89f9e49490e7cda62d7f0", MG_GRADE_MEDIUM, 6, 6, 8 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Early Light"), "ornaments/early-light.mosaic",
    "f38dfa16338be2db50f34be245ec2e26", MG_GRADE_MEDIUM, 6, 6, 8 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Furnace"), "ornaments/furnace.mosaic",
    "83bb0ecec75a2bb5cd4effddfca9f364", MG_GRADE_MEDIUM, 6, 6, 8 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Gingham"), "ornaments/gingham.mosaic",
    "6629ad50b4e0e4cb1b6d61b15e530ef0", MG_GRADE_MEDIUM, 6, 6, 8 },
};

static const MgIndexLevel chapter_4[] = {
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Tulip"), "pictures/tulip.mosaic",
    "376c8a6fcbba047ede5c32d9b040474e", MG_GRADE_EASY, 7, 7, 10 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Apple"), "pictures/apple.mosaic",
    "c51c9a4a4782cd5697427b9e655dfed7", MG_GRADE_EASY, 7, 7, 11 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Daisy"), "pictures/daisy.mosaic",
    "dea2a22fb9e017c439d8b8fabe3bbbf0", MG_GRADE_EASY, 7, 7, 11 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Cactus"), "pictures/cactus.mosaic",
    "4603c8696c5325353777fa3090e60557", MG_GRADE_EASY, 7, 7, 11 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Garden Gate"), "ornaments/garden-gate.mosaic",
    "b664a327e2df542e8bc6296efe3283d3", MG_GRADE_MEDIUM, 6, 6, 7 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Window Box"), "ornaments/window-box.mosaic",
    "b61f6a8f4ae10a5e59532bae90287eb8", MG_GRADE_MEDIUM, 6, 6, 8 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Butterfly"), "pictures/butterfly.mosaic",
    "71de486e1bc229cd460194e48300b3df", MG_GRADE_MEDIUM, 7, 7, 10 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Hedge Arch"), "ornaments/hedge-arch.mosaic",
    "72a1f432f1df8fe28888eccaf1bb09e6", MG_GRADE_MEDIUM, 7, 7, 10 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Oak Tree"), "pictures/oak-tree.mosaic",
    "bcfe23598e3cfb908e07d4acfeb11ddc", MG_GRADE_MEDIUM, 7, 7, 10 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Rainbow"), "pictures/rainbow.mosaic",
    "0af7473dd16bb28a2ec7909eccc37ec0", MG_GRADE_MEDIUM, 8, 6, 11 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Sunflower"), "pictures/sunflower.mosaic",
    "a51c6146647e1a4766ebb17b423118f8", MG_GRADE_MEDIUM, 7, 7, 11 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Acorn"), "pictures/acorn.mosaic",
    "9a88cf275652f1224f922735c21da370", MG_GRADE_MEDIUM, 7, 7, 11 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Duckling"), "pictures/duckling.mosaic",
    "dad7f046b43982141ca1cf9b2c34dc1c", MG_GRADE_MEDIUM, 7, 7, 11 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Marigold"), "ornaments/marigold.mosaic",
    "89fb03b9398d1c32640f5eaa23426a9b", MG_GRADE_MEDIUM, 7, 7, 10 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Potted Plant"), "ornaments/potted-plant.mosaic",
    "ac5857732ba8b1080c35dc9a4e639239", MG_GRADE_MEDIUM, 6, 6, 9 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Dahlia"), "ornaments/dahlia.mosaic",
    "6a557b631b180a06f296e02a706f2007", MG_GRADE_MEDIUM, 6, 6, 9 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Bumblebee"), "pictures/bumblebee.mosaic",
    "5b9e95e94d9fe03e805dfedd729784a1", MG_GRADE_MEDIUM, 8, 7, 13 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Ladybird"), "pictures/ladybird.mosaic",
    "120691fa23756b278df6c068602aeb23", MG_GRADE_MEDIUM, 8, 8, 14 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Cherries"), "pictures/cherries.mosaic",
    "a2b75f23c6883096030d931500efc272", MG_GRADE_MEDIUM, 9, 8, 16 },
};

static const MgIndexLevel chapter_5[] = {
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Honeycomb"), "ornaments/honeycomb.mosaic",
    "b617a38d07544b3df6b3ea188df9c0f1", MG_GRADE_MEDIUM, 7, 7, 10 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Fried Egg"), "pictures/fried-egg.mosaic",
    "e3fd2f26361542f3cdee9ed0e52af371", MG_GRADE_MEDIUM, 10, 7, 14 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Ice Cream"), "pictures/ice-cream.mosaic",
    "7a088e638a748e6a2ca797558aa52f3b", MG_GRADE_MEDIUM, 8, 8, 13 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Tea Towel"), "ornaments/tea-towel.mosaic",
    "9f4788a3c70fac937b99afe8399540f2", MG_GRADE_MEDIUM, 7, 7, 10 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Grapes"), "pictures/grapes.mosaic",
    "abf3a9881731d005fc900996848242a2", MG_GRADE_MEDIUM, 8, 8, 14 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Pear"), "pictures/pear.mosaic",
    "6f5b670a1b07c47784e50a5b5602593d", MG_GRADE_MEDIUM, 8, 8, 15 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Birthday Cake"), "pictures/birthday-cake.mosaic",
    "0bc78aef6447b05deef68dd4ac3f01ff", MG_GRADE_MEDIUM, 9, 8, 15 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Carrot"), "pictures/carrot.mosaic",
    "af26fc775d55e1ef2a63ce1649f1d2b5", MG_GRADE_MEDIUM, 8, 8, 13 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Serving Dish"), "ornaments/serving-dish.mosaic",
    "cb9c77ebc93a7e88bf58fdbaa1438508", MG_GRADE_MEDIUM, 8, 8, 13 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Pizza Slice"), "pictures/pizza-slice.mosaic",
    "35f89ce8335a06dfa27fab966c1908cb", MG_GRADE_MEDIUM, 9, 8, 17 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Bread Basket"), "ornaments/bread-basket.mosaic",
    "cdf1db54a9f351d0a6866a3f79113248", MG_GRADE_MEDIUM, 8, 8, 14 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Pineapple"), "pictures/pineapple.mosaic",
    "649d839740518f5cf22a2dd5fbe4c751", MG_GRADE_MEDIUM, 9, 9, 17 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Strawberry"), "pictures/strawberry.mosaic",
    "3564808f64d645315be752c8d6e2d192", MG_GRADE_MEDIUM, 8, 8, 14 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Pumpkin"), "pictures/pumpkin.mosaic",
    "c90036ee74c4006e4b05d96cc1db037e", MG_GRADE_MEDIUM, 9, 8, 16 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Watermelon"), "pictures/watermelon.mosaic",
    "a04a5898b044444be984c03b7bd63f32", MG_GRADE_MEDIUM, 10, 7, 16 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Hamburger"), "pictures/hamburger.mosaic",
    "7bc02998eaafaec3473aebc8459c7a37", MG_GRADE_MEDIUM, 9, 8, 17 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Teapot"), "pictures/teapot.mosaic",
    "fe989d0b17443bac6d316fbc385dd7bb", MG_GRADE_MEDIUM, 10, 8, 18 },
};

static const MgIndexLevel chapter_6[] = {
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Harbour Flag"), "ornaments/harbour-flag.mosaic",
    "344d80d8f4b33a844e052dcfec27979b", MG_GRADE_MEDIUM, 7, 7, 11 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Sunset at Sea"), "ornaments/sunset-at-sea.mosaic",
    "d1e4dd5ba34f3ea04acbc6992bf2fd87", MG_GRADE_MEDIUM, 8, 8, 14 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Palm Tree"), "pictures/palm-tree.mosaic",
    "8e7b98ef02ef7767f3c5922b11a5fe79", MG_GRADE_MEDIUM, 9, 9, 18 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Goldfish"), "pictures/goldfish.mosaic",
    "dfa88f49c0543799053fecd56dba0954", MG_GRADE_MEDIUM, 10, 8, 18 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Anchor"), "pictures/anchor.mosaic",
    "a7a933c41560f4dd2fd9e7ccb85be7f0", MG_GRADE_MEDIUM, 9, 10, 18 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Swan"), "pictures/swan.mosaic",
    "3860752476dd291dc674494444221bfe", MG_GRADE_HARD, 9, 8, 15 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Whale"), "pictures/whale.mosaic",
    "b63eeb225310276263bd35afbe84c058", MG_GRADE_HARD, 10, 8, 16 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Whirlpool"), "ornaments/whirlpool.mosaic",
    "7810785f9db94977968d0ea0278e1181", MG_GRADE_HARD, 8, 8, 14 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Penguin"), "pictures/penguin.mosaic",
    "deef6c60a7e3029733a1ed2c7bfd82f4", MG_GRADE_HARD, 9, 9, 17 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Jellyfish"), "pictures/jellyfish.mosaic",
    "cbc9d870559b6d36d1748b7ae7406e52", MG_GRADE_HARD, 9, 9, 17 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Crab"), "pictures/crab.mosaic",
    "2239890bf5be473b7f59bfc53114e49d", MG_GRADE_HARD, 9, 9, 17 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Octopus"), "pictures/octopus.mosaic",
    "aeb0825eb172c0e426f8c45b21d9bef7", MG_GRADE_HARD, 9, 10, 19 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Turtle"), "pictures/turtle.mosaic",
    "3499b13ebac17afc5241acdcadb94fc7", MG_GRADE_HARD, 11, 8, 19 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Fishing Net"), "ornaments/fishing-net.mosaic",
    "1ab572e30f8c6d79c72f23fc348189b2", MG_GRADE_HARD, 9, 9, 19 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Lighthouse"), "pictures/lighthouse.mosaic",
    "65a771eb32bc5154a989ce3cedfa39ed", MG_GRADE_HARD, 9, 10, 20 },
};

static const MgIndexLevel chapter_7[] = {
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Pine Cone"), "ornaments/pine-cone.mosaic",
    "3165b0e57b9270efc634fd5ee1c90650", MG_GRADE_HARD, 6, 6, 6 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Forest Pool"), "ornaments/forest-pool.mosaic",
    "95c72127e721b815fe3c22d43400df38", MG_GRADE_HARD, 6, 6, 8 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Cat"), "pictures/cat.mosaic",
    "88ad470c47b135df9341be73d985103b", MG_GRADE_HARD, 9, 8, 14 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Frog"), "pictures/frog.mosaic",
    "55f520f6da61d141e0d01bd172b6ce31", MG_GRADE_HARD, 9, 8, 16 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Log Cabin"), "ornaments/log-cabin.mosaic",
    "63a7ec94c65c8e6405cd7bfa67704031", MG_GRADE_HARD, 9, 9, 15 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Rabbit"), "pictures/rabbit.mosaic",
    "96814c29c5931067c6868bedfd8ae95a", MG_GRADE_HARD, 9, 9, 17 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Cow"), "pictures/cow.mosaic",
    "d80d30e86e8d9ec027b63055bf1b42ec", MG_GRADE_HARD, 10, 9, 18 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Pig"), "pictures/pig.mosaic",
    "e724175c18b9279dbfa06341b388c931", MG_GRADE_HARD, 9, 8, 16 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Foxglove Stitch"), "ornaments/foxglove-stitch.mosaic",
    "2401de139b730dea7a1394bb3416dc55", MG_GRADE_HARD, 9, 9, 17 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Sheep"), "pictures/sheep.mosaic",
    "6e1b231d26de6602552c0045abc4619d", MG_GRADE_HARD, 10, 9, 19 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Hen"), "pictures/hen.mosaic",
    "294256483d6723abc050e4fe3942aac0", MG_GRADE_HARD, 9, 9, 19 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Fox"), "pictures/fox.mosaic",
    "cfe6d778b84e9bacb0ea40cd880831ff", MG_GRADE_HARD, 9, 9, 17 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Mouse"), "pictures/mouse.mosaic",
    "33f47894314af3f4a2c7976bcd9455a5", MG_GRADE_HARD, 11, 8, 19 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Dog"), "pictures/dog.mosaic",
    "3e0d4ac1872d84350d4ae66e15439beb", MG_GRADE_HARD, 9, 9, 18 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Owl"), "pictures/owl.mosaic",
    "afbce965339eecaf915972b436623452", MG_GRADE_HARD, 9, 9, 18 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Horse"), "pictures/horse.mosaic",
    "c92b6b672fe1a3a422f191b76d2bd914", MG_GRADE_HARD, 11, 10, 23 },
};

static const MgIndexLevel chapter_8[] = {
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Mountain Pass"), "ornaments/mountain-pass.mosaic",
    "6cc8d8ce653d73bf19e36369dd488e4c", MG_GRADE_HARD, 6, 6, 7 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Signal Lamp"), "ornaments/signal-lamp.mosaic",
    "6c56d8cb4ed6f855ba49a44ac9e9f2a8", MG_GRADE_HARD, 8, 8, 11 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Car"), "pictures/car.mosaic",
    "fc2cbedacb632ece40b7b3da6c2a1776", MG_GRADE_HARD, 10, 8, 16 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Bus"), "pictures/bus.mosaic",
    "4bdb9780bdeecb50dc0d054c3e13f44a", MG_GRADE_HARD, 10, 8, 18 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Zigzag Road"), "ornaments/zigzag-road.mosaic",
    "4b4551310fda3e5f1e7b49740c50f855", MG_GRADE_HARD, 9, 9, 17 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Tractor"), "pictures/tractor.mosaic",
    "df4595edd8c3b7d6bd5e3f8ff9b7dec0", MG_GRADE_HARD, 10, 9, 19 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Rocket"), "pictures/rocket.mosaic",
    "a14981876bf46a72f32b7f5390ca2f17", MG_GRADE_HARD, 9, 10, 19 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Steam Train"), "pictures/steam-train.mosaic",
    "009de6dc0d9eee8df4f95e2b1a21683e", MG_GRADE_HARD, 10, 9, 19 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Submarine"), "pictures/submarine.mosaic",
    "09df9c0fa9ccc6ea591cdf811d8fd39b", MG_GRADE_HARD, 11, 9, 21 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Railway Arch"), "ornaments/railway-arch.mosaic",
    "f30c2f6b38a4895e4db63538bda3930a", MG_GRADE_HARD, 9, 9, 18 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Hot-Air Balloon"), "pictures/hot-air-balloon.mosaic",
    "623511a2a342c9d39ccd7b3501beaea7", MG_GRADE_HARD, 9, 10, 19 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Helicopter"), "pictures/helicopter.mosaic",
    "24339bafbf819222c79ec55bc0a02721", MG_GRADE_HARD, 11, 9, 21 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Steamship"), "pictures/steamship.mosaic",
    "5c15174a94c48c3d184c677c4d5eeabe", MG_GRADE_HARD, 11, 10, 23 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Aeroplane"), "pictures/aeroplane.mosaic",
    "aafeddba6124c295554fae88b848dfce", MG_GRADE_HARD, 11, 10, 23 },
};

static const MgIndexLevel chapter_9[] = {
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Three in a Box"), "packings/three-in-a-box.mosaic",
    "b2ce161ae99988b5fdd27d1585cd6be3", MG_GRADE_NONE, 5, 3, 3 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Four in a Box"), "packings/four-in-a-box.mosaic",
    "b26fa890dde348e97c6e8d4b18a37ed7", MG_GRADE_NONE, 5, 4, 4 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Five by Five"), "packings/five-by-five.mosaic",
    "13ae11a0f1e731c57102d4ffa854e4f0", MG_GRADE_NONE, 5, 5, 5 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Stepped Pyramid"), "packings/stepped-pyramid.mosaic",
    "d11af7a572a26d75a8efdc81628b2b48", MG_GRADE_NONE, 9, 5, 5 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Two of Each"), "packings/two-of-each.mosaic",
    "72d9a2111d4f6a134bd12c1550a45d06", MG_GRADE_NONE, 8, 5, 10 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Half a Set"), "packings/half-a-set.mosaic",
    "ad6d4e15110fd9cc08003efb8c2db16a", MG_GRADE_NONE, 6, 5, 6 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Picture Frame"), "packings/picture-frame.mosaic",
    "15c62b54405d88454405ce7983d3e19e", MG_GRADE_NONE, 8, 6, 8 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Crossroads"), "packings/crossroads.mosaic",
    "1942f375d483eedc155428f2a320b288", MG_GRADE_NONE, 9, 9, 9 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Staircase"), "packings/staircase.mosaic",
    "384223ed9d4da3d3091c65406cd6a5d3", MG_GRADE_NONE, 10, 10, 11 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Six by Ten"), "packings/six-by-ten.mosaic",
    "58105a46319f4e3d1a87bb796c27a02d", MG_GRADE_NONE, 10, 6, 12 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Clipped Corners"), "packings/clipped-corners.mosaic",
    "699bfa32d3ee9413f2d360883e33bd75", MG_GRADE_NONE, 8, 8, 12 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Five by Twelve"), "packings/five-by-twelve.mosaic",
    "fe0ec4ec37259850e140129acdad10f5", MG_GRADE_NONE, 12, 5, 12 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Courtyard"), "packings/courtyard.mosaic",
    "d5fc692c18d357da3b980c1e3249d762", MG_GRADE_NONE, 8, 8, 12 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Four by Fifteen"), "packings/four-by-fifteen.mosaic",
    "926305954cc055bde16b4c8fbee5a4e7", MG_GRADE_NONE, 15, 4, 12 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Three by Twenty"), "packings/three-by-twenty.mosaic",
    "4900d08e7b289002c184c39726439cd1", MG_GRADE_NONE, 20, 3, 12 },
};

static const MgIndexLevel chapter_10[] = {
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Pyramids"), "pictures/pyramids.mosaic",
    "b092267298e9f22f683a0d2f893371b9", MG_GRADE_HARD, 12, 8, 20 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Windmill"), "pictures/windmill.mosaic",
    "ee6231f3fd5cba042fba1aeaa43c24a8", MG_GRADE_HARD, 11, 10, 22 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Suspension Bridge"), "pictures/suspension-bridge.mosaic",
    "827db5e8fc9b9554ac9b2afc6c2dc666", MG_GRADE_HARD, 12, 8, 22 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Volcano"), "pictures/volcano.mosaic",
    "2149af8def91fea51c454cd3d8b8942f", MG_GRADE_HARD, 11, 9, 21 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Snowman"), "pictures/snowman.mosaic",
    "2197dc8f97abb3b18418d851b3e4a07d", MG_GRADE_HARD, 9, 11, 22 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Bazaar Lantern"), "ornaments/bazaar-lantern.mosaic",
    "6c0aaf9199cac483862adbe997355f25", MG_GRADE_EXPERT, 10, 10, 16 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("City Gate"), "ornaments/city-gate.mosaic",
    "0f0f65006ab1f509e84b8731cf245f00", MG_GRADE_EXPERT, 10, 10, 22 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Caravan Rug"), "ornaments/caravan-rug.mosaic",
    "5bba3c11a56b68d6edc69bda70e109fc", MG_GRADE_EXPERT, 10, 10, 19 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Castle"), "pictures/castle.mosaic",
    "d1a50d5c5e6b5d6c6405ecc76d07c99c", MG_GRADE_EXPERT, 11, 10, 24 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Greek Temple"), "pictures/greek-temple.mosaic",
    "cc390e1607ce5a03b9e48908519cea6b", MG_GRADE_EXPERT, 11, 10, 24 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Sun Wheel"), "ornaments/sun-wheel.mosaic",
    "31451cfffaddd5f31d5015761d2ad90f", MG_GRADE_EXPERT, 12, 12, 24 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Domed Palace"), "pictures/domed-palace.mosaic",
    "57a0f9183fa4b4cdac6ea8d87d7d59a2", MG_GRADE_EXPERT, 11, 11, 25 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Iron Tower"), "pictures/iron-tower.mosaic",
    "02045b91207e20d1f2eb5fbfa68333ca", MG_GRADE_EXPERT, 11, 12, 31 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Pagoda"), "pictures/pagoda.mosaic",
    "306df068aeb9987d3766889364c8d383", MG_GRADE_EXPERT, 11, 11, 26 },
};

static const MgIndexLevel chapter_11[] = {
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Jungle Quilt"), "ornaments/jungle-quilt.mosaic",
    "d89aca1ac551661ff7d932a21dde8886", MG_GRADE_EXPERT, 6, 6, 8 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Flamingo"), "pictures/flamingo.mosaic",
    "932f57c2694792f19f9ceace920c4396", MG_GRADE_EXPERT, 12, 12, 30 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Moonrise"), "ornaments/moonrise.mosaic",
    "78cb7f74878fedf1d468a6f612496c65", MG_GRADE_EXPERT, 10, 10, 21 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Fern Frond"), "ornaments/fern-frond.mosaic",
    "7d47b4fb765607d803e13485a1719aee", MG_GRADE_EXPERT, 10, 10, 23 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Toucan"), "pictures/toucan.mosaic",
    "234fb4120347ee57bc3be22a5e7b39f3", MG_GRADE_EXPERT, 12, 12, 30 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Flame Mountain"), "ornaments/flame-mountain.mosaic",
    "9caf55cc20cea14b8adc8a0b1485df8d", MG_GRADE_EXPERT, 12, 12, 28 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Giraffe"), "pictures/giraffe.mosaic",
    "901be74be1635633176b68df4c03cbf1", MG_GRADE_EXPERT, 12, 12, 31 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Lion"), "pictures/lion.mosaic",
    "df58488727e4de790fd0731408f9486a", MG_GRADE_EXPERT, 12, 12, 31 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Stag"), "pictures/stag.mosaic",
    "6a7c2f65e6d0136cfdea22ea570d335d", MG_GRADE_EXPERT, 12, 12, 32 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Camel"), "pictures/camel.mosaic",
    "c60d0eee3dc922614450a991ecca02c3", MG_GRADE_EXPERT, 12, 12, 31 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Elephant"), "pictures/elephant.mosaic",
    "fc2da5012768f3b858c4bcf7f966d8a2", MG_GRADE_EXPERT, 12, 12, 31 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Panda"), "pictures/panda.mosaic",
    "9b07db6465b19523c07b16962f255a84", MG_GRADE_EXPERT, 12, 12, 31 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Dinosaur"), "pictures/dinosaur.mosaic",
    "5e09ceef3915f51e93e2e0809f8c64cf", MG_GRADE_EXPERT, 12, 12, 31 },
  /* Translators: the title of a level, after its picture or its shape. */
  { N_ ("Tiger"), "pictures/tiger.mosaic",
    "a8ceadc3ebe68de2792a2e4f77bc0ff5", MG_GRADE_EXPERT, 12, 12, 31 },
};

const MgIndexChapter mg_index_chapters[] = {
  /* Translators: the title of a chapter of levels. */
  { N_ ("First Steps"),
    N_ ("Five tiny mosaics that show how to play"),
    chapter_1, G_N_ELEMENTS (chapter_1) },
  /* Translators: the title of a chapter of levels. */
  { N_ ("Small Things"),
    N_ ("Little pictures with plenty of clues"),
    chapter_2, G_N_ELEMENTS (chapter_2) },
  /* Translators: the title of a chapter of levels. */
  { N_ ("The Tile Workshop"),
    N_ ("Patterns that ask you to look one move ahead"),
    chapter_3, G_N_ELEMENTS (chapter_3) },
  /* Translators: the title of a chapter of levels. */
  { N_ ("In the Garden"),
    N_ ("Flowers, trees and their visitors"),
    chapter_4, G_N_ELEMENTS (chapter_4) },
  /* Translators: the title of a chapter of levels. */
  { N_ ("At the Table"),
    N_ ("Larger mosaics, good enough to eat"),
    chapter_5, G_N_ELEMENTS (chapter_5) },
  /* Translators: the title of a chapter of levels. */
  { N_ ("By the Sea"),
    N_ ("Fewer clues and deeper water"),
    chapter_6, G_N_ELEMENTS (chapter_6) },
  /* Translators: the title of a chapter of levels. */
  { N_ ("Farm and Forest"),
    N_ ("Follow each idea a few moves further"),
    chapter_7, G_N_ELEMENTS (chapter_7) },
  /* Translators: the title of a chapter of levels. */
  { N_ ("On the Move"),
    N_ ("By road, rail, sea and air"),
    chapter_8, G_N_ELEMENTS (chapter_8) },
  /* Translators: the title of a chapter of levels. */
  { N_ ("Classic Packings"),
    N_ ("No clues: turn and flip the pieces to fill the board"),
    chapter_9, G_N_ELEMENTS (chapter_9) },
  /* Translators: the title of a chapter of levels. */
  { N_ ("Faraway Places"),
    N_ ("Great sights on large boards"),
    chapter_10, G_N_ELEMENTS (chapter_10) },
  /* Translators: the title of a chapter of levels. */
  { N_ ("Into the Wild"),
    N_ ("The largest and hardest mosaics"),
    chapter_11, G_N_ELEMENTS (chapter_11) },
};
/* clang-format on */

const guint mg_index_n_chapters = G_N_ELEMENTS (mg_index_chapters);
