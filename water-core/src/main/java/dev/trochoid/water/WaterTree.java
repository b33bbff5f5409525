package dev.trochoid.water;

import dev.trochoid.water.place.Outline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Nested boxes about the outlines of waters, halved at the median, so that a point meets about log n of them. */
final class WaterTree {
    static final WaterTree EMPTY = of(List.of());

    /** Is shown the waters whose boxes it may touch. */
    interface Search {
        boolean mayTouch(WaterTree box);

        void offer(WaterSurface surface, int order);
    }

    final double minX;
    final double maxX;
    final double minZ;
    final double maxZ;

    private final @Nullable WaterSurface surface;
    private final int order;
    private final WaterTree[] children;

    private WaterTree(WaterSurface surface, int order) {
        Outline outline = surface.water().outline();
        double beyond = outline.isEndless() ? Double.POSITIVE_INFINITY : 0;
        minX = outline.minX() - beyond;
        maxX = outline.maxX() + beyond;
        minZ = outline.minZ() - beyond;
        maxZ = outline.maxZ() + beyond;
        this.surface = surface;
        this.order = order;
        children = new WaterTree[0];
    }

    private WaterTree(List<WaterTree> parts) {
        minX = parts.stream().mapToDouble(part -> part.minX).min().orElse(0);
        maxX = parts.stream().mapToDouble(part -> part.maxX).max().orElse(0);
        minZ = parts.stream().mapToDouble(part -> part.minZ).min().orElse(0);
        maxZ = parts.stream().mapToDouble(part -> part.maxZ).max().orElse(0);
        surface = null;
        order = 0;
        children = parts.toArray(WaterTree[]::new);
    }

    /** Endless waters hang from the root, where they widen no box but its own. */
    static WaterTree of(List<WaterSurface> surfaces) {
        List<WaterTree> top = new ArrayList<>();
        List<WaterTree> bounded = new ArrayList<>();
        for (int i = 0; i < surfaces.size(); i++) {
            (surfaces.get(i).water().outline().isEndless() ? top : bounded).add(new WaterTree(surfaces.get(i), i));
        }
        top.add(halve(bounded));
        return new WaterTree(top);
    }

    private static WaterTree halve(List<WaterTree> leaves) {
        WaterTree whole = new WaterTree(leaves);
        if (leaves.size() <= 2) {
            return whole;
        }
        ToDoubleFunction<WaterTree> middle = whole.maxX - whole.minX > whole.maxZ - whole.minZ
                ? leaf -> leaf.minX + leaf.maxX
                : leaf -> leaf.minZ + leaf.maxZ;
        leaves.sort(Comparator.comparingDouble(middle));
        int half = leaves.size() / 2;
        return new WaterTree(List.of(halve(leaves.subList(0, half)), halve(leaves.subList(half, leaves.size()))));
    }

    void run(Search search) {
        if (search.mayTouch(this)) {
            if (surface != null) {
                search.offer(surface, order);
            }
            for (WaterTree child : children) {
                child.run(search);
            }
        }
    }
}
