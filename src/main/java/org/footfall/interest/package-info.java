/** What holds each person's interest, after Wood's interest tracker for the Fish-Bird artwork. */
@NullMarked
package org.footfall.interest;

import org.jspecify.annotations.NullMarked;
