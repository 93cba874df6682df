<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="houses" tilewidth="96" tileheight="96" tilecount="5" columns="5">
 <image source="houses.png" width="480" height="96"/>
</tileset>
