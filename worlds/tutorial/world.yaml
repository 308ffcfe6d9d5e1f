id: tutorial
title: The Walled Orchard
intro: You sat down under a tree at noon, for a minute. It is dusk now, and someone has locked up.
startRoom: lawn
