package org.fovea.report.internal.map;

import java.util.Arrays;
import java.util.List;

/** The points' neighbours, by their numbers. */
final class Neighbours {
    private final int[][] lists;

    Neighbours(int points, List<Link> links) {
        int[] counts = new int[points];
        for (Link link : links) {
            counts[link.from().number]++;
            counts[link.to().number]++;
        }
        lists = new int[points][];
        Arrays.setAll(lists, point -> new int[counts[point]]);
        for (Link link : links) {
            lists[link.from().number][--counts[link.from().number]] = link.to().number;
            lists[link.to().number][--counts[link.to().number]] = link.from().number;
        }
    }

    int[] of(int point) {
        return lists[point];
    }

    /**
     * Walks breadth first.
     *
     * @param hops negative for the points not yet reached; gets each one's distance from the starts
     * @param queue begins with the starts, and gets all points reached, in order
     * @return how many were reached
     */
    int walk(int[] queue, int starts, int[] hops) {
        int end = starts;
        for (int i = 0; i < starts; i++) {
            hops[queue[i]] = 0;
        }
        for (int next = 0; next < end; next++) {
            for (int other : lists[queue[next]]) {
                if (hops[other] < 0) {
                    hops[other] = hops[queue[next]] + 1;
                    queue[end++] = other;
                }
            }
        }
        return end;
    }
}
