/** Validation sets: many simulated runs with their scans, labels and truth, and a manifest that rebuilds them. */
@NullMarked
package org.footfall.study.dataset;

import org.jspecify.annotations.NullMarked;
