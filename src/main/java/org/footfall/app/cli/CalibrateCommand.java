package org.footfall.app.cli;

import picocli.CommandLine.Command;

@Command(
        name = "calibrate",
        description = "Fits a set-up to recorded data.",
        subcommands = {CalibratePairsCommand.class, CalibrateRigCommand.class})
final class CalibrateCommand {}
