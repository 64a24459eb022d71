package org.footfall.crowd;

final class Tune {
    static double get(String name, double fallback) {
        return Double.parseDouble(System.getProperty(name, "" + fallback));
    }
}
