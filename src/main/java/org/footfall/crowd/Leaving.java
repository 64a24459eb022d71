package org.footfall.crowd;

import org.footfall.site.Door;
import org.footfall.track.Primitive;

/** Walking to a door and out. */
record Leaving(Door door, double across) implements Activity {
    @Override
    public Activity act(Party party) {
        party.present().forEach(member -> member.leaveBy(door, across, party.speed()));
        party.keepFormation();
        return this;
    }

    @Override
    public String target() {
        return door.id();
    }

    @Override
    public Primitive primitive() {
        return Primitive.APPROACH;
    }

    @Override
    public boolean isOpenToDistraction() {
        return true;
    }
}
