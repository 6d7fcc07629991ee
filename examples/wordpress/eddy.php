<?php
/**
 * Plugin Name: Eddy
 * Description: Adds the shortcode [eddy scene="pool" controls="g"], which authors of every role may use.
 * Requires at least: 5.7
 */

// Eddy's files go in a folder named eddy, beside this file.

add_shortcode('eddy', function ($given) {
    // Only these are passed on, so that an author can add no script, style or link.
    $allowed = [
        'scene', 'src', 'controls', 'tool', 'view', 'palette', 'overlay', 'range', 'section', 'camera', 'color', 'sync',
        'paused', 'alt', 'dt', 'g', 'friction', 'viscosity', 'dissipation', 'radius',
    ];
    $attributes = '';
    foreach (array_intersect_key((array) $given, array_flip($allowed)) as $name => $value) {
        $attributes .= sprintf(' %s="%s"', $name, esc_attr($value));
    }
    // A browser runs a module once, however often it is named.
    $script = wp_get_script_tag(['type' => 'module', 'src' => plugins_url('eddy/eddy.js', __FILE__)]);
    return "$script<eddy-sim$attributes><div style=\"padding-top: 56.25%\"></div></eddy-sim>";
});
