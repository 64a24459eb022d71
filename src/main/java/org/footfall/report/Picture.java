package org.footfall.report;

/** A chart, as the address of an image that holds its own data. */
public record Picture(String title, String address) {}
