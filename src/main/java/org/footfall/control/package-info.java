/** Controllers, which raise and lower exhibits' attraction from what perception estimates. They never see the truth. */
@NullMarked
package org.footfall.control;

import org.jspecify.annotations.NullMarked;
