package org.footfall.simulation.behaviour;

/**
 * The {@code parameters} that a scenario gives a {@link Behaviour}. A value of the wrong kind or out of range, and a
 * name that the behaviour does not ask for, are errors that name the place in the file.
 */
public interface Parameters {
    double number(String name, double fallback, double least, double most);

    boolean flag(String name, boolean fallback);

    String text(String name, String fallback);
}
