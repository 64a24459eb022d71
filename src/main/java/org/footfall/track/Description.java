package org.footfall.track;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What reading a track file shows besides its rows. */
final class Description {
    final List<String> notices = new ArrayList<>();
    Ids ids = Ids.NUMBERS;

    /** As the user stated it. It holds for the interest beside these tracks too. */
    @Nullable
    Double frameRate;

    boolean hasKinds = true;
    boolean hasVisibility;
}
