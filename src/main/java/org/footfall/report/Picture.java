package org.footfall.report;

import java.util.Base64;

/** A chart, as the address of an image that holds its own data. */
public record Picture(String title, String address) {
    static Picture of(String title, byte[] png) {
        return new Picture(title, "data:image/png;base64," + Base64.getEncoder().encodeToString(png));
    }
}
