/** The local web app in which a designer draws, runs, compares and optimises. It has no logic of its own. */
@NullMarked
package org.footfall.app.studio;

import org.jspecify.annotations.NullMarked;
