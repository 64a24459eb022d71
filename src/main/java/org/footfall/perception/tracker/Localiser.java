package org.footfall.perception.tracker;

import java.util.BitSet;
import org.footfall.math.Plane;
import org.footfall.math.Pose;
import org.footfall.scan.Odometry;
import org.footfall.scan.Scan;
import org.footfall.site.Scanner;
import org.jspecify.annotations.Nullable;

/**
 * Gives each scan of one scanner its pose: the rig's or the odometry's, refined by matching the scan to the background.
 * It also chooses the background, by whether the scanner moves.
 */
final class Localiser {
    /** A scan is matched when this share more of its beams than usual go beyond the background. */
    private static final double SUSPICIOUS = 0.025;

    private static final double MOST_TURN = Math.toRadians(45);

    /** A bump is believed when it puts so many more points on the background, and such a share more. */
    private static final int LEAST_GAIN = 6;

    private static final double LEAST_SHARE_GAINED = 0.25;

    /** Half of a scan's points must fit, within these counts. In a crowd, fewer fit somewhere by chance. */
    private static final int LEAST_INLIERS = 15;

    private static final int ENOUGH_INLIERS = 80;

    /** How uncertain a predicted pose is, in metres and radians. */
    private static final double WITH_ODOMETRY = 0.02;

    private static final double WITHOUT_ODOMETRY = 0.2;

    /** The share of the way to the odometry's pose that the background goes at each scan, so as to stay in its frame. */
    private static final double ANCHORING = 0.1;

    /** With a smaller share of its points on the background, a scan has not been matched. */
    private static final double LEAST_MATCHED = 0.3;

    final Moves moves;

    private final Vacated vacated;
    private Scanner scanner;
    private Background background;
    private double usualBeyond;

    /** Of the scan before: its time, its odometry's pose, and how the scanner had come there in how many seconds. */
    private double lastTime;

    private @Nullable Pose lastOdometry;
    private Pose lastStep = Pose.NONE;
    private double lastSeconds = 1;

    Localiser(Scanner scanner, Scan first, Vacated vacated) {
        this.scanner = scanner;
        this.vacated = vacated;
        moves = new Moves(scanner);
        background = first.odometry() == null
                ? new FixedBackground(new PosedScan(scanner, first, false), vacated)
                : new MovingBackground();
    }

    Background background() {
        return background;
    }

    /** {@code low} is whether the scanner sees legs. */
    PosedScan locate(Scan scan, boolean low) {
        Pose before = scanner.pose();
        PosedScan view = background instanceof MovingBackground moving
                ? follow(scan, low, moving)
                : checkForBump(new PosedScan(scanner, scan, low), (FixedBackground) background);
        scanner = view.scanner;
        lastStep = before.inverse().after(scanner.pose());
        lastSeconds = scan.time() - lastTime;
        lastTime = scan.time();
        return view;
    }

    private PosedScan checkForBump(PosedScan view, FixedBackground fixed) {
        double beyond = fixed.shareBeyond(view.scan);
        Pose pose = beyond > usualBeyond + SUSPICIOUS ? bumpedPose(view) : null;
        if (pose != null) {
            PosedScan moved = view.movedTo(pose);
            FixedBackground corrected = fixed.seenFrom(moved);
            if (corrected.shareBeyond(view.scan) < (beyond + usualBeyond) / 2) {
                moves.moved(view.scan.time(), pose);
                background = moves.isTravelling() ? new MovingBackground() : corrected;
                return moved;
            }
        }
        usualBeyond += 0.1 * (beyond - usualBeyond);
        return view;
    }

    /** If the scanner has moved, nearly all that fitted still fits. That is not so if a crowd or a large thing has. */
    private @Nullable Pose bumpedPose(PosedScan view) {
        ScanMatcher matcher = new ScanMatcher(background.references(view), view);
        Pose pose = matcher.refine(matcher.turned(scanner.pose(), MOST_TURN), WITHOUT_ODOMETRY);
        BitSet now = matcher.inliers(pose);
        BitSet lost = matcher.inliers(scanner.pose());
        int gain = now.cardinality() - lost.cardinality();
        lost.andNot(now);
        return now.cardinality() >= Plane.clamp(matcher.size() / 2.0, LEAST_INLIERS, ENOUGH_INLIERS)
                        && gain >= Math.max(LEAST_GAIN, LEAST_SHARE_GAINED * now.cardinality())
                        && 4 * lost.cardinality() <= gain
                ? pose
                : null;
    }

    private PosedScan follow(Scan scan, boolean low, MovingBackground moving) {
        Odometry odometry = scan.odometry();
        return odometry == null ? followByMatching(scan, low, moving) : followByOdometry(scan, odometry, low, moving);
    }

    private PosedScan followByOdometry(Scan scan, Odometry odometry, boolean low, MovingBackground moving) {
        PosedScan view = PosedScan.deskewed(scanner, scan, odometry.first(), odometry.last(), low);
        Pose stated = view.scanner.pose();
        Pose guess = lastOdometry == null
                ? stated
                : scanner.pose().after(lastOdometry.inverse().after(stated));
        lastOdometry = stated;
        Pose matched = new ScanMatcher(moving.references(view), view).refine(guess, WITH_ODOMETRY);
        Pose anchored = matched.toward(stated, ANCHORING);
        moving.move(anchored.after(matched.inverse()));
        return view.movedTo(anchored);
    }

    /** The scanner is taken to go on as it did. One whose scan cannot be matched keeps its pose. */
    private PosedScan followByMatching(Scan scan, boolean low, MovingBackground moving) {
        double seconds = scan.time() - lastTime;
        Pose guess = scanner.pose().after(Pose.NONE.toward(lastStep, Math.min(2, seconds / lastSeconds)));
        Pose half = Pose.NONE.toward(lastStep, scan.beamInterval() * scan.ranges().length / lastSeconds / 2);
        PosedScan view = PosedScan.deskewed(scanner, scan, guess.after(half.inverse()), guess.after(half), low);
        if (moving.references(view).isEmpty()) {
            return view;
        }
        ScanMatcher matcher = new ScanMatcher(moving.references(view), view);
        Pose pose = matcher.refine(guess, WITHOUT_ODOMETRY);
        if (matcher.inliers(pose).cardinality() < Math.max(LEAST_INLIERS, LEAST_MATCHED * matcher.size())) {
            moves.lost(seconds);
            return view.movedTo(scanner.pose());
        }
        moves.moved(scan.time(), pose);
        if (!moves.isTravelling()) {
            background = new FixedBackground(view.movedTo(pose), vacated);
        }
        return view.movedTo(pose);
    }
}
