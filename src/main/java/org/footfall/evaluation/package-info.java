/** The scores that programs get back. They are worked out in {@code analysis.scoring}. */
@NullMarked
package org.footfall.evaluation;

import org.jspecify.annotations.NullMarked;
