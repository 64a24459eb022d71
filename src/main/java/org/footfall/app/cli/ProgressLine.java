package org.footfall.app.cli;

import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar that redraws itself on a terminal, and writes a line now and then to anything else. */
final class ProgressLine implements AutoCloseable {
    private static final int WIDTH = 72;

    private final PrintWriter err;
    private final String unit;

    // From Java 22 to 24 a pipe has a console too, and then merely gets the redrawn line.
    @SuppressWarnings("SystemConsoleNull")
    private final boolean terminal = System.console() != null;

    private @Nullable ProgressBar bar;
    private volatile String drawn = "";

    ProgressLine(PrintWriter err, String unit) {
        this.unit = unit;
        this.err = err;
    }

    void show(double seconds, double total) {
        if (bar == null) {
            bar = new ProgressBarBuilder()
                    .setInitialMax(Double.isFinite(total) ? Math.max(1, Math.round(total)) : -1)
                    .setUnit(unit, 1)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(terminal ? 200 : 10_000)
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                    .build();
        }
        bar.stepTo(Math.round(seconds));
    }

    private void draw(String line) {
        if (line.equals(drawn)) {
            return;
        }
        drawn = line;
        err.print(terminal ? "\r" + line : line + System.lineSeparator());
        err.flush();
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            if (terminal) {
                err.println();
            }
        }
    }
}
