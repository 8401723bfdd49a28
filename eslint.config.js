import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {rules: {eqeqeq: "error", "prefer-const": "error"}},
    {files: ["app/browser/**", "tools/**"], rules: {"max-len": ["error", 120]}},
    {files: ["app/**"], languageOptions: {globals: globals.browser}},
    {files: ["app/phones/**"], languageOptions: {ecmaVersion: 2019}},  // For iOS 13.
    {files: ["app/*/page/check.js"], languageOptions: {ecmaVersion: 5, sourceType: "script"}},
    {files: ["tools/**"], languageOptions: {globals: globals.node}},
    // A test hands some of its functions to the browser.
    {files: ["tests/**"], languageOptions: {globals: {...globals.node, ...globals.browser}}},
];
