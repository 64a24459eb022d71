/** Reading users' YAML and CSV with errors that name file, place and cause, and writing CSV and JSON. */
@NullMarked
package org.footfall.io;

import org.jspecify.annotations.NullMarked;
