/** Many runs: on threads, in shards or on Spark, in a folder that survives an interruption. */
@NullMarked
package org.footfall.study.batch;

import org.jspecify.annotations.NullMarked;
