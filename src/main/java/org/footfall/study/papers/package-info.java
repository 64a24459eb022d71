/** Studies that are described in a file, take many runs or data sets, and end in tables and charts. */
@NullMarked
package org.footfall.study.papers;

import org.jspecify.annotations.NullMarked;
