/** What holds each person's interest, by Wood's interest tracker for the Fish-Bird artwork or by a filter of our own. */
@NullMarked
package org.footfall.perception.interest;

import org.jspecify.annotations.NullMarked;
