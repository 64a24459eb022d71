package org.footfall.visits;

import org.footfall.site.Grid;
import org.footfall.site.Site;
import org.footfall.track.Kind;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;

/**
 * Where people were.
 *
 * @param footfall how many came through each square
 * @param dwell seconds spent in it, for each square metre
 * @param density bodies for each square metre round those who were in it, on average
 */
public record HeatMaps(Grid footfall, Grid dwell, Grid density) {
    private static final double SIDE = 0.4;

    public static HeatMaps of(Site site, TrackTable tracks) {
        HeatMaps maps = new HeatMaps(new Grid(site, SIDE), new Grid(site, SIDE), new Grid(site, SIDE));
        Crowding crowding = new Crowding(tracks, site.walls());
        int[] latest = new int[maps.dwell.values.length];
        int[] samples = new int[latest.length];
        int visitor = 0;
        for (TrackTable.Span span : tracks.spans().values()) {
            visitor++;
            for (int row = span.from(); row < span.to(); row++) {
                int cell = maps.dwell.cell(tracks.x(row), tracks.y(row));
                if (tracks.kind(row) != Kind.CART) {
                    maps.footfall.values[cell] += latest[cell] == visitor ? 0 : 1;
                    latest[cell] = visitor;
                    maps.dwell.values[cell] += Ticks.SECONDS / maps.dwell.side() / maps.dwell.side();
                    maps.density.values[cell] += (crowding.density(row) - maps.density.values[cell]) / ++samples[cell];
                }
            }
        }
        return maps;
    }
}
