id: tutorial
title: The Walled Orchard
tagline: The small world that the tutorial builds.
intro: You sat down under a tree at noon, for a minute. It is dusk now, and someone has locked up.
startRoom: lawn
