/** The commands. They have no logic of their own. */
@NullMarked
package org.footfall.app.cli;

import org.jspecify.annotations.NullMarked;
