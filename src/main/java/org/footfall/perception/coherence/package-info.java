/** Who moves together, after Yücel, Zanlungo, Ikeda, Miyashita and Hagita, "Modeling Indicators of Coherent Motion". */
@NullMarked
package org.footfall.perception.coherence;

import org.jspecify.annotations.NullMarked;
